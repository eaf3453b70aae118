"""The stored tables, for a host at the command line."""

from collections.abc import AsyncIterator

from cardhall.platform.rules.catalogue import Catalogue
from cardhall.platform.store.store import Store
from cardhall.platform.tables.clock import Clock
from cardhall.platform.tables.log.reading import apply_rows
from cardhall.platform.tables.refusals import Refusal
from cardhall.platform.tables.state.table import Table


async def stored_tables(
    store: Store, catalogue: Catalogue, most: int | None
) -> AsyncIterator[tuple[str, float, Table | None]]:
    """Each table's id, when a person last acted, and the table, unless it cannot be read."""
    for table_id, active_at in await store.latest(most):
        table, rows = Table(table_id, catalogue), await store.entries(table_id)
        try:
            await apply_rows(table, rows, Clock())
        except Refusal:
            rows = []
        yield table_id, active_at, table if rows else None
