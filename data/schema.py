"""The database's versions. Each file in `migrations/` is one, and a released file never changes."""

from importlib.resources import files

import aiosqlite

APPLICATION_ID = int.from_bytes(b"Dobl")


def migrations() -> list[str]:
    scripts = sorted((files("data") / "migrations").iterdir(), key=lambda file: file.name)
    return [file.read_text(encoding="utf-8") for file in scripts if file.name.endswith(".sql")]


async def migrate(connection: aiosqlite.Connection, version: int) -> None:
    """Bring the database up from this version, all the way or not at all."""
    scripts = migrations()
    try:
        await connection.executescript(
            f"BEGIN; {''.join(scripts[version:])}"
            f"PRAGMA application_id = {APPLICATION_ID}; PRAGMA user_version = {len(scripts)}; COMMIT;"
        )
    except aiosqlite.Error:
        await connection.rollback()
        raise
