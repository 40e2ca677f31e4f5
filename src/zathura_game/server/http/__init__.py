"""Requests: who asks, what they may do, and the routes."""
