-- Figures that are kept as the games go, in the transaction of the move that they follow from.

CREATE TABLE totals (
    guild  INTEGER NOT NULL,
    period TEXT NOT NULL, -- all, season:2, month:2026-03 or evening:2026-03-06
    tally  TEXT NOT NULL,
    player TEXT NOT NULL,
    value  INTEGER NOT NULL,
    PRIMARY KEY (guild, period, tally, player)
) WITHOUT ROWID;
CREATE INDEX totals_by_value ON totals (guild, period, tally, value DESC);

CREATE INDEX unlisted_players ON players (guild) WHERE hidden OR level IS NOT NULL;
CREATE INDEX games_by_end ON games (guild, ended_at);
CREATE INDEX reigns_by_player ON reigns (guild, player);

CREATE TABLE results (
    guild  INTEGER NOT NULL,
    game   INTEGER NOT NULL,
    round  INTEGER NOT NULL, -- 0 for a whole game
    player TEXT NOT NULL,
    place  INTEGER NOT NULL,
    throw  INTEGER,          -- as it is said, the higher die first
    lost   INTEGER NOT NULL,
    at     REAL NOT NULL,
    PRIMARY KEY (guild, game, round, player)
) WITHOUT ROWID;

CREATE TABLE ratings (
    guild  INTEGER NOT NULL,
    period TEXT NOT NULL, -- all, or a season
    player TEXT NOT NULL,
    number INTEGER NOT NULL, -- this player's rated games in the period, from 1
    game   INTEGER NOT NULL,
    mu     REAL NOT NULL,
    sigma  REAL NOT NULL,
    rating INTEGER NOT NULL,
    at     REAL NOT NULL,
    PRIMARY KEY (guild, period, player, number)
) WITHOUT ROWID;

CREATE TABLE rivals (
    guild  INTEGER NOT NULL,
    player TEXT NOT NULL,
    rival  TEXT NOT NULL,
    dice   INTEGER NOT NULL, -- that the player lost to the rival
    PRIMARY KEY (guild, player, rival)
) WITHOUT ROWID;

-- Dice that everyone has seen.
CREATE TABLE faces (
    guild  INTEGER PRIMARY KEY,
    ones   INTEGER NOT NULL,
    twos   INTEGER NOT NULL,
    threes INTEGER NOT NULL,
    fours  INTEGER NOT NULL,
    fives  INTEGER NOT NULL,
    sixes  INTEGER NOT NULL
);

-- The first season has no row: it began with the first game.
CREATE TABLE seasons (
    guild    INTEGER NOT NULL,
    number   INTEGER NOT NULL,
    began_at REAL NOT NULL,
    PRIMARY KEY (guild, number)
) WITHOUT ROWID;

-- Servers that removed the bot, and whose data waits to be deleted.
CREATE TABLE removals (
    guild   INTEGER PRIMARY KEY,
    at      REAL NOT NULL,
    erasing INTEGER NOT NULL DEFAULT 0 -- once deleting has begun, there is no way back
);
