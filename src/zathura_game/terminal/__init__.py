"""The game at a prompt, and what the other commands print."""
