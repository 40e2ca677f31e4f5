"""All that a screen is told, in one language."""
