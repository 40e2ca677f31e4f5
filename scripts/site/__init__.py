"""Building the app. build_site.py runs it, and docs/app.md describes what it writes."""
