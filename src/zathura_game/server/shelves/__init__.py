"""Each browser's shelf: its games, which are tables, and its editions and settings."""
