"""The chat's own record: which messages show each open table. It goes when its table closes."""

from collections.abc import Mapping

import msgspec

from core.table.table import TableKey
from data.database import Database
from data.snapshot import json_text

MessageIds = Mapping[int, int]
"""The id of each message, by the number of endings that came before it."""


async def stored_messages(database: Database) -> dict[TableKey, MessageIds]:
    rows = await database.read("SELECT guild, id, messages FROM tables")
    return {(guild, table): msgspec.json.decode(ids, type=dict[int, int]) for guild, table, ids in rows}


async def store_messages(database: Database, table: TableKey, ids: MessageIds) -> None:
    sql = "UPDATE tables SET messages = ? WHERE guild = ? AND id = ?"
    await database.writer.write([(sql, (json_text(ids), *table))])
