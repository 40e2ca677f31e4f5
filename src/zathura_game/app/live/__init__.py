"""Live play: a game by message whose links deliver themselves. docs/app.md describes it."""
