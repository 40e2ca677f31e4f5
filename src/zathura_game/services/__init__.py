"""All that a page may ask of any host, away from a table and a shelf.

A new call is one function in `registry`. The server's route, the app's worker and the page's types
follow from it.
"""
