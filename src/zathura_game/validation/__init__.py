"""Reading and checking anything that people type or hand over."""
