-- When the bot joined a server in which it has said its welcome.

CREATE TABLE welcomes (guild INTEGER PRIMARY KEY, joined_at REAL NOT NULL);
