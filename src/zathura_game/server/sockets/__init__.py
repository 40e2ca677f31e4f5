"""A screen's WebSocket."""
