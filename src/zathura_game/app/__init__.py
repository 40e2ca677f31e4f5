"""The host inside a browser. Python works everything out, and the page stores it."""
