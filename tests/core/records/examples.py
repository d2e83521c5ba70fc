"""Two small records, and their outcomes."""

import json

PERUDO = {
    "format": 1,
    "game": "perudo",
    "players": ["Ann", "Zoë"],
    "opener": "Ann",
    "settings": {"dice": 2, "sips_per_die": 2},
    "dice": [4, 1, 2, 6, 3, 3, 5],
    "moves": [["Ann", "bid", 2, 4], ["Zoë", "dudo"]],
}
PERUDO_ENDS = {
    "refused": [],
    "turn": "Zoë",
    "sips": {"Zoë": 2},
    "dice": {"Ann": 2, "Zoë": 1},
    "bid": None,
    "palifico": True,
    "winner": None,
}

AAPJE = {
    "format": 1,
    "game": "aapje",
    "players": ["Ann", "Bo", "Cy"],
    "opener": "Ann",
    "hundred_man": "Bo",
    "dice": [5, 2, 5, 3, 1, 2, 1, 4, 3, 3, 2],
    "moves": [
        ["Ann", "throw"],
        ["Ann", "hold", 0],
        ["Ann", "stop"],
        ["Bo", "throw"],
        ["Bo", "point", "Cy"],
        ["Bo", "stop"],
        ["Cy", "throw"],
        ["Cy", "throw"],
    ],
}
AAPJE_ENDS = {
    "refused": [],
    "turn": "Cy",
    "sips": {"Bo": 5, "Cy": 4},
    "losers": ["Cy"],
    "limit": None,
    "hundred_man": "Bo",
}


def text(record, **changes):
    return json.dumps(record | changes, ensure_ascii=False)
