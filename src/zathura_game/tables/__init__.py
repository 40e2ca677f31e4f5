"""Live games: seats, turn-taking, and the store that keeps them."""
