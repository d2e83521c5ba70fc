-- The rules that a server's admins have saved under a name, as JSON.

ALTER TABLE servers ADD presets TEXT NOT NULL DEFAULT '[]';

-- 1 for a player whom an admin has taken off the leaderboards.

ALTER TABLE players ADD off_boards INTEGER NOT NULL DEFAULT 0;
CREATE INDEX players_off_boards ON players (guild) WHERE off_boards;

-- A game keeps all of its rules. These are new in this version, with the values by which earlier games were played.

CREATE TEMP TABLE defaults (kind TEXT PRIMARY KEY, rules TEXT NOT NULL);
INSERT INTO defaults VALUES
    ('perudo', '{"exact_by": "anyone", "exact_in_palifico": true}'),
    ('aapje', '{"sips.stake": 0, "aapje_doubles_pot": false, "aapje_ends_turn": false, "thirty_two_ends_turn": false,
                "double_goes_to": "hundred_man"}');

UPDATE games SET opening = json_set(opening, '$.settings', json_patch(
    (SELECT rules FROM defaults WHERE defaults.kind = games.kind), json_extract(opening, '$.settings')
)) WHERE kind IN (SELECT kind FROM defaults);

UPDATE tables SET game = CAST(json_set(CAST(game AS TEXT), '$.settings.standing', json_patch(
    (SELECT rules FROM defaults WHERE kind = json_extract(CAST(state AS TEXT), '$.kind')),
    json_extract(CAST(game AS TEXT), '$.settings.standing')
)) AS BLOB)
WHERE CASE WHEN json_valid(CAST(state AS TEXT)) AND json_valid(CAST(game AS TEXT))
    THEN json_type(CAST(game AS TEXT), '$.settings.standing') = 'object' END;

DROP TABLE defaults;
