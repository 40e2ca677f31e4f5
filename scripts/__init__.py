"""What the play and test commands need to set themselves up. Standard library only."""
