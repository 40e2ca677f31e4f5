"""The HTTP routes. docs/routes.md describes them."""
