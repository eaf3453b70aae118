"""The unguessable strings that stand in for accounts."""

import base64
import hashlib
import hmac
import re
import secrets

# No capitals, punctuation or look-alikes, so that a link survives chat apps and being read out.
_LETTERS = "abcdefghijkmnpqrstuvwxyz23456789"
CODE = re.compile(f"[{_LETTERS}]{{20}}")
TOKEN = re.compile(r"[A-Za-z0-9_-]{43}")


def new_code() -> str:
    """A table's id or a link's code: 100 random bits."""
    return "".join(_LETTERS[byte % 32] for byte in secrets.token_bytes(20))


def new_token() -> str:
    return secrets.token_urlsafe(32)


def derived(token: str, purpose: str) -> str:
    """Another token, which only the holder of `token` could work out."""
    digest = hmac.digest(token.encode(), purpose.encode(), "sha256")
    return base64.urlsafe_b64encode(digest).decode().rstrip("=")


def hashed(token: str) -> str:
    """All that is ever stored of a token."""
    return hashlib.sha256(token.encode()).hexdigest()[:32]
