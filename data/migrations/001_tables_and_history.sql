-- Every row belongs to one server and says which, in `guild`. Times are seconds since the Unix epoch.

CREATE TABLE servers (
    guild      INTEGER PRIMARY KEY,
    settings   TEXT NOT NULL, -- JSON, by key
    title_role INTEGER
);

-- The only table that ties a player id to a name and an account, apart from tables still in play.
CREATE TABLE players (
    guild     INTEGER NOT NULL,
    id        TEXT NOT NULL,
    name      TEXT NOT NULL,
    user      INTEGER,
    guest     INTEGER NOT NULL,
    level     TEXT,
    points    INTEGER NOT NULL,
    sip_limit INTEGER NOT NULL,
    ping      INTEGER NOT NULL,
    hidden    INTEGER NOT NULL,
    PRIMARY KEY (guild, id)
) WITHOUT ROWID;
CREATE INDEX players_by_user ON players (guild, user);

CREATE TABLE tables (
    guild INTEGER NOT NULL,
    id    INTEGER NOT NULL,
    state BLOB NOT NULL, -- JSON
    game  BLOB NOT NULL, -- JSON, hidden dice included
    UNIQUE (guild, id)
);

CREATE TABLE games (
    guild    INTEGER NOT NULL,
    id       INTEGER NOT NULL, -- rises with time
    table_id INTEGER NOT NULL, -- the same for all games of one sitting
    channel  INTEGER NOT NULL,
    kind     TEXT NOT NULL,
    opening  TEXT NOT NULL, -- JSON
    dice     TEXT NOT NULL, -- one digit for each die rolled at the start
    began_at REAL NOT NULL,
    ended_at REAL,
    finished INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (guild, id)
) WITHOUT ROWID;
CREATE INDEX games_by_channel ON games (guild, channel, id);

CREATE TABLE moves (
    guild     INTEGER NOT NULL,
    game      INTEGER NOT NULL,
    number    INTEGER NOT NULL, -- from 1
    player    TEXT,
    verb      TEXT NOT NULL,
    arguments TEXT NOT NULL, -- JSON
    mover     TEXT NOT NULL, -- person, dealer or computer
    dice      TEXT NOT NULL,
    at        REAL NOT NULL,
    PRIMARY KEY (guild, game, number)
) WITHOUT ROWID;

CREATE TABLE sips (
    guild     INTEGER NOT NULL,
    game      INTEGER NOT NULL,
    move      INTEGER NOT NULL,
    player    TEXT NOT NULL,
    cause     TEXT NOT NULL,
    count     INTEGER NOT NULL,
    giver     TEXT,
    as_points INTEGER NOT NULL,
    at        REAL NOT NULL,
    PRIMARY KEY (guild, game, move, player, cause)
) WITHOUT ROWID;

CREATE TABLE reigns (
    guild    INTEGER NOT NULL,
    number   INTEGER NOT NULL, -- from 1 in each server
    player   TEXT NOT NULL,
    thrown   INTEGER NOT NULL, -- 0 if an admin handed the title over
    began_at REAL NOT NULL,
    ended_at REAL,
    sips     INTEGER NOT NULL DEFAULT 0, -- taken for doubles
    PRIMARY KEY (guild, number)
) WITHOUT ROWID;
CREATE UNIQUE INDEX one_hundred_man ON reigns (guild) WHERE ended_at IS NULL;

-- The one table that belongs to no server.
CREATE TABLE synced_commands (
    application INTEGER PRIMARY KEY,
    digest      TEXT NOT NULL
);
