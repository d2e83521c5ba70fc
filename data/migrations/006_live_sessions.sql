-- Who is signed in at a live table. The digest is the SHA-256 of a secret that only their browser has.

CREATE TABLE live_sessions (
    digest BLOB PRIMARY KEY,
    guild INTEGER NOT NULL,
    channel INTEGER NOT NULL,
    table_id INTEGER NOT NULL,
    user INTEGER NOT NULL,
    language TEXT NOT NULL,
    expires_at REAL NOT NULL
);

CREATE INDEX live_sessions_by_table ON live_sessions (guild, table_id, user);
