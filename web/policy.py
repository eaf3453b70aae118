"""The Content-Security-Policy: nothing from another site, and nothing inline unless it is named."""

import base64
import hashlib

POLICY = (
    "default-src 'self'; object-src 'none'; base-uri 'none'; form-action 'self'; "
    "frame-ancestors 'none'"
)


def policy_allowing(style: str, script: str) -> str:
    """For a page that carries exactly these."""
    return f"{POLICY}; style-src 'self' {_named(style)}; script-src 'self' {_named(script)}"


def _named(text: str) -> str:
    return f"'sha256-{base64.b64encode(hashlib.sha256(text.encode()).digest()).decode()}'"
