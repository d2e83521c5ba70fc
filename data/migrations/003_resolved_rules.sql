-- A game keeps all of its rules, so that a later change of default cannot alter it. Until this version it kept only
-- those that were set. These are the defaults by which those games were played.

CREATE TEMP TABLE defaults (kind TEXT PRIMARY KEY, rules TEXT NOT NULL);
INSERT INTO defaults VALUES
    ('perudo', '{"dice": 5, "open_on_jokers": false, "raise": "free", "exact": "regain", "exact_caller_opens": false,
                 "palifico": "simple", "sips_per_die": 0}'),
    ('aapje', '{"hold": "any", "crowning_costs": false, "aapje_duel": false, "sips.normal": 1, "sips.aapje": 2,
                "sips.thirty_one": 1, "sips.double": "pips", "sips.max_pot": 0}');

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
