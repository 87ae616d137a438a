"""What the wording of every game’s steps is made with."""
