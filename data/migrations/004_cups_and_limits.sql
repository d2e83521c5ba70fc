-- 1 for a player who has turned off the dealing of cups.

ALTER TABLE players ADD asks_for_cup INTEGER NOT NULL DEFAULT 0;

-- The end of the evening in which a player was last told that they had reached their limit.

ALTER TABLE players ADD limit_told_until REAL;

-- An open table's totals say which part of them fell as points.

UPDATE tables SET state = CAST(json_set(CAST(state AS TEXT), '$.tonight_as_points', json((
    SELECT json_group_object(player, points) FROM (
        SELECT player, sum(count) AS points FROM sips
        WHERE guild = tables.guild AND as_points
            AND game IN (SELECT id FROM games WHERE guild = tables.guild AND table_id = tables.id)
        GROUP BY player
    )
))) AS BLOB)
WHERE json_valid(CAST(state AS TEXT));
