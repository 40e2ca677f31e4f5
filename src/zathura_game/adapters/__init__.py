"""The game in the research libraries. Each takes an extra; see docs/research.md."""
