import pytest

from core.records.reading import read_record
from core.records.replay import replay
from render.replay.story import story
from render.words import Words
from tests.core.records.examples import AAPJE, PERUDO, text


def told(record, words=None, **changes):
    record = read_record(text(record, **changes))
    return [line.strip() for line in story(record, replay(record), words or Words()) if line]


def test_perudo_in_english():
    moves = [["Ann", "bid", 2, 7], *PERUDO["moves"], ["Zoë", "bid", 2, 1]]
    assert told(PERUDO, moves=moves, made_by={"dealer": [2]}) == [
        "Perudo with Ann and Zoë",
        "Settings: dice = 2, sips_per_die = 2",
        "Round 1: Ann opens",
        'Refused, moves[0] ["Ann", "bid", 2, 7]: that bid is not allowed now.',
        "Ann bids 2 fours.",
        "Zoë calls Dudo. (the dealer's move)",
        "Ann: [4] [1]",
        "Zoë: 2 6",
        "The bid was 2 fours and the count is 2: Zoë is wrong.",
        "Zoë loses a die and has 1 left.",
        "Zoë drinks 2 sips for the lost die.",
        "Round 2: Zoë opens",
        "Palifico for Zoë: no jokers in this round.",
        "Zoë bids 2 ones.",
        "The record ends with Ann to play.",
        "Dice left: Ann 2, Zoë 1",
        "Sips: Zoë 2",
    ]


def test_aapje_in_dutch():
    lines = told(AAPJE, Words("nl"))
    assert lines[3:10] == [
        "Ann gooit 52.",
        "Ann houdt de 5 vast en gooit 55.",
        "Bo drinkt 5 slokken als 100 man.",
        "Ann blijft na 2 worpen op 55 staan.",
        "Bo gooit 31.",
        "Bo wijst Cy aan.",
        "Cy drinkt 1 slok voor de 31.",
    ]
    assert "Bo aapje, Ann 55, Cy 32: Cy verliest de ronde." in lines


def test_a_computer_does_not_drink():
    assert "Zoë gets 2 points for the lost die." in told(PERUDO, computers=["Zoë"])


@pytest.mark.parametrize("name", ["{name}", "\x1b[2J", "two\nlines"])
def test_a_name_is_only_text(name):
    lines = told(AAPJE, moves=[[name, "join"]])
    assert all(line.isprintable() for line in lines)
    assert f"{''.join(c if c.isprintable() else ' ' for c in name).strip()} joins." in lines
