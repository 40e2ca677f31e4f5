"""Live games: who is connected, and the order in which acts are saved and told."""
