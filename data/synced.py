"""Which commands were last sent to Discord."""

from data.database import Database


async def was_synced(database: Database, application: int, digest: str) -> bool:
    sql = "SELECT 1 FROM synced_commands WHERE application = ? AND digest = ?"
    return bool(await database.read(sql, (application, digest)))


async def remember_sync(database: Database, application: int, digest: str) -> None:
    await database.writer.write(
        [("INSERT OR REPLACE INTO synced_commands VALUES (?, ?)", (application, digest))]
    )
