"""Logs can hold entries that the release before cannot read: signing out, and skipping ahead."""

revision = "2"
down_revision = "1"


def upgrade() -> None:
    """The schema is the same. The new number makes an older release refuse the database."""
