"""Removing what `secure_delete` misses.

When SQLite moves a row to a neighbouring page, it leaves the old bytes in the unused part of the first. Deleting
the row later does not reach them. Emptying a whole table does: each of its pages is overwritten with zeros.
"""

import logging
import sqlite3

from data.writer import Writer

log = logging.getLogger(__name__)

PERSONAL_TABLES = ("players", "tables", "live_sessions", "visitors")
"""The only tables that hold a name or an account. They are small beside the history, which `VACUUM` copies too."""

_REWRITE = """
    CREATE TEMP TABLE kept AS SELECT * FROM main.{0};
    DELETE FROM main.{0};
    INSERT INTO main.{0} SELECT * FROM temp.kept;
    DROP TABLE temp.kept;
"""


async def rewrite_personal_tables(writer: Writer) -> None:
    """One at a time, so that moves get their turn in between."""
    try:
        for table in PERSONAL_TABLES:
            await writer.run_alone(_REWRITE.format(table))
    except sqlite3.Error as error:
        log.warning("Traces of deleted data may stay in the database until the next start: %s", error)
