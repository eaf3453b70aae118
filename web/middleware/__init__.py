"""Plain ASGI middleware. `app.py` puts it in order."""
