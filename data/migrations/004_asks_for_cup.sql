-- 1 for a player who has turned off the dealing of cups.

ALTER TABLE players ADD asks_for_cup INTEGER NOT NULL DEFAULT 0;
