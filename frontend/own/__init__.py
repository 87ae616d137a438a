"""The pages on which a player brings a chart."""
