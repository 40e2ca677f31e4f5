"""Measurements of speed and size, each beside a peer or a budget. They are not tests."""
