"""Storage: SQLite through aiosqlite."""
