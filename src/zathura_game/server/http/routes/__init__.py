"""The HTTP routes. docs/protocol.md describes them."""
