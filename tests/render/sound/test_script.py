import random
import re
from dataclasses import replace

import numpy as np
import pytest

from core.aapje.actions import Hold, Point, Skip, Stop, Throw
from core.game import Opening
from core.games import GAMES
from core.moves import Leave, Move
from core.perudo.bid import Bid, Dudo, Exact
from render.replay.soundtrack import PAUSE, soundtrack
from render.sound.announcer import Announcer
from render.sound.cue import Effect, Line, Sound
from render.sound.renderer import SoundRenderer
from render.sound.script import script
from render.sound.synthesis.effects import synthesise
from render.sound.synthesis.samples import RATE
from render.words import Words
from tests.render.sound.ears import likeness, listen
from tests.render.sound.test_speech import needs_engine

PLAYERS = ("Ann", "Bo", "Cy")
ENGLISH = Announcer(Words("en"), {player: player for player in PLAYERS})


def play(game, dice, *moves, settings=None, **opening):
    faces = iter(map(int, dice.replace(" ", "") + "6" * 60))
    state, events = GAMES[game].start(Opening(PLAYERS, "Ann", settings or {}, **opening), faces.__next__)
    steps = [(events, state.public)]
    for player, action in moves:
        state, events = state.apply(Move(player, action), faces.__next__)
        steps.append((events, state.public))
    return steps


def heard(steps, announcer=ENGLISH):
    turns = [None] + [view.turn for _, view in steps]
    return [
        " ".join(
            cue.text if isinstance(cue, Line) else f"*{cue.effect}*" for cue in script(*step, announcer, turn)
        )
        for step, turn in zip(steps, turns, strict=False)
    ]


def test_a_round_of_perudo_can_be_followed_by_ear():
    moves = ("Ann", Bid(4, 5)), ("Bo", Dudo()), ("Ann", Bid(2, 1))
    assert heard(play("perudo", "51 52 34", *moves, settings={"dice": 2, "sips_per_die": 2})) == [
        "*shake* Ann opens.",
        "*bid* 4 fives. Bo.",
        "*dudo* Only 3 fives. *lost_die* *sip* Ann drinks 2. *shake* *palifico*",
        "*bid* 2 ones. Bo.",
    ]


def test_a_doubled_pot_and_a_double_to_hand_out_can_be_followed_by_ear():
    moves = ("Ann", Throw()), ("Bo", Throw()), ("Bo", Point("Ann"))
    settings = {"aapje_doubles_pot": True, "aapje_ends_turn": True, "double_goes_to": "pointed"}
    assert heard(play("aapje", "21 44", *moves, settings=settings))[1:] == [
        "*roll* *aapje* One throw. Pot doubled. Bo.",
        "*roll* double 4. *double* Pick someone.",
        "*sip* Ann drinks 4. Cy.",
    ]


def test_an_exact_that_wins_the_game_in_dutch():
    settings = {"dice": 1, "exact": "others_lose", "sips_per_die": 1}
    steps = play("perudo", "1 2 3", ("Ann", Bid(2, 2)), ("Cy", Exact()), settings=settings)
    assert heard(steps, replace(ENGLISH, words=Words("nl")))[-1] == (
        "*exact* Precies 2 tweeën, Cy! *lost_die* Ann en Bo liggen eruit. "
        "*sip* Ann en Bo drinken er elk één. *winner* Cy wint!"
    )


def test_a_round_of_aapje_can_be_followed_by_ear():
    ann = ("Ann", Throw()), ("Ann", Hold(0)), ("Ann", Stop())
    bo = ("Bo", Throw()), ("Bo", Point("Cy")), ("Bo", Stop())
    cy = ("Cy", Throw()), ("Cy", Throw())
    assert heard(play("aapje", "52 5 31 21 11 32", *ann, *bo, *cy, hundred_man="Bo")) == [
        "Ann opens.",
        "*roll* 52.",
        "*roll* double 5. *double* *sip* Bo drinks 5.",
        "2 throws. Bo.",
        "*roll* *thirty_one* Pick someone.",
        "*sip* Cy drinks 1. *roll* *aapje*",
        "Cy.",
        "*roll* *crowning* Cy is hundred man!",
        "*roll* 32. *pot* *sip* Cy drinks 3.",
    ]


def test_whoever_does_not_drink_gets_points():
    steps = play("aapje", "44", ("Ann", Throw()), hundred_man="Bo")
    assert heard(steps, replace(ENGLISH, counting_points={"Bo"}))[-1].endswith(
        "*double* *point* Bo gets 4 points."
    )


def test_a_computer_is_not_told_that_it_is_its_turn():
    steps = play("aapje", "", ("Ann", Skip()))
    assert heard(steps, replace(ENGLISH, computers={"Bo"}))[-1] == "Skipped."


@pytest.mark.parametrize(
    ("bid", "call", "said"),
    [
        (Bid(1, 6), Dudo(), "*dudo* None at all. *lost_die* Ann loses one. *shake*"),
        (Bid(2, 2), Dudo(), "*dudo* Found 3 twos. *lost_die* Bo loses one. *shake*"),
        (Bid(2, 2), Exact(), "*exact* Found 3 twos. *lost_die* Bo loses one. *shake*"),
        (Bid(3, 2), Exact(), "*exact* Exactly 3 twos, Bo! *shake* Ann opens."),
    ],
)
def test_a_call_says_what_it_found_and_who_lost(bid, call, said):
    assert heard(play("perudo", "234" * 3, ("Ann", bid), ("Bo", call), settings={"dice": 3}))[-1] == said


def test_a_loser_who_drinks_nothing_is_still_named():
    moves = ("Ann", Throw()), ("Ann", Stop()), ("Bo", Throw()), ("Cy", Throw())
    steps = play("aapje", "65 32 54", *moves, settings={"sips.normal": 0})
    assert heard(steps)[-1] == "*roll* 54. *pot* Bo loses."


def test_a_move_names_its_player_when_the_turn_did_not():
    steps = play("perudo", "", ("Ann", Bid(4, 5)))
    assert heard(steps, replace(ENGLISH, computers={"Ann"})) == ["*shake*", "*bid* Ann, 4 fives. Bo."]
    assert heard(play("aapje", "21", ("Ann", Throw()))[1:]) == ["*roll* *aapje* Ann, ahp-ya. Ann."]


def test_each_loser_is_heard_in_their_own_unit():
    settings = {"dice": 3, "exact": "others_lose", "sips_per_die": 2}
    steps = play("perudo", "234" * 3, ("Ann", Bid(3, 2)), ("Cy", Exact()), settings=settings)
    said = heard(steps, replace(ENGLISH, counting_points={"Bo"}))[-1]
    assert "*lost_die* *sip* Ann drinks 2. *point* Bo gets 2 points." in said


def test_a_name_without_letters_is_its_emoji_or_its_seat():
    announcer = Announcer(Words("nl"), {"1": "🐒🐒", "2": "???"})
    assert [announcer.name("1"), announcer.name("2")] == ["🐒", "Speler 2"]


def test_what_is_said_does_not_depend_on_hidden_dice():
    moves = ("Ann", Bid(1, 3)), ("Bo", Bid(2, 3)), ("Cy", Leave())
    one, other = (play("perudo", dice * 25, *moves) for dice in "35")
    assert [list(script(*step, ENGLISH)) for step in one] == [list(script(*step, ENGLISH)) for step in other]


@pytest.mark.parametrize("language", ["en", "nl"])
@pytest.mark.parametrize("game", GAMES)
def test_every_move_is_heard_and_a_table_on_points_never_hears_of_drinking(game, language):
    chance = random.Random(4)
    announcer = replace(ENGLISH, words=Words(language, points=True))
    opening = Opening(PLAYERS, settings={"sips_per_die": 1} if game == "perudo" else {})
    state, steps = None, []
    while len(steps) < 400:
        if state is None or state.public.over:
            state, events = GAMES[game].start(opening, lambda: chance.randint(1, 6))
        else:
            action = chance.choice(state.public.legal(state.public.turn))
            state, events = state.apply(Move(state.public.turn, action), lambda: chance.randint(1, 6))
        steps.append((events, state.public))

    said = heard(steps, announcer)
    assert all(said)
    assert re.search("point|punt", " ".join(said))
    assert not re.search("drink|sip|slok", " ".join(said))


@pytest.mark.parametrize("suffix", [".ogg", ".OPUS", ".wav"])
def test_a_soundtrack_holds_the_games_sounds_in_order(suffix, monkeypatch):
    monkeypatch.setenv("PATH", "")
    track = listen(soundtrack(play("aapje", "21", ("Ann", Throw())), Words(), suffix, SoundRenderer()))

    roll, aapje = synthesise(Sound(Effect.ROLL, 3)), synthesise(Sound(Effect.AAPJE))
    assert likeness(track[:, round(2 * PAUSE * RATE) :], np.hstack([roll, aapje])) > 0.9
    assert np.abs(track).max() < 0.9


@needs_engine
def test_a_soundtrack_speaks_when_it_can():
    assert np.abs(listen(soundtrack(play("aapje", ""), Words("nl"), ".wav", SoundRenderer()))).max() > 0.2


def test_an_unknown_kind_of_file_names_the_known_ones():
    with pytest.raises(ValueError, match=r"\.ogg, \.opus, or \.wav"):
        soundtrack([], Words(), ".mp3", SoundRenderer())
