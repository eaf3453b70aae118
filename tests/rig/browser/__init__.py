"""Driving Chromium, and measuring what it shows."""
