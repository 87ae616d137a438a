"""The puzzles themselves: rules, solving, explaining, generating and formats."""
