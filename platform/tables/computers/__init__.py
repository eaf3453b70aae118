"""The computer players at a live table."""
