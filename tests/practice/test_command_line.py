import pytest

from dobbeltafel.practice.command_line import CommandLine
from dobbeltafel.practice.seat import MadeUpMember, NotSent
from render.words import Words
from tests.practice.showcase import showcase


@pytest.fixture
async def server():
    async with showcase() as (server, _):
        yield server


def seat_of(server, index=0, language="en"):
    return MadeUpMember(server, server.seats[index], server.voice_channel, Words(language))


@pytest.mark.parametrize(
    ("language", "line", "answer"),
    [
        ("en", "/bar pour iced tea", "1 small iced tea for Ann in en-US"),
        ("en", " / BAR  pour Glasses: 03 drink:milk guest:@bo ", "3 small milk for Bo in en-US"),
        ("en", "/bar pour note: none size:LARGE", "1 large note: none for Ann in en-US"),
        ("nl", "/toog schenk drank:melk", "1 small melk for Ann in nl"),
        ("nl", "/bar pour drink:melk", "1 small melk for Ann in nl"),
    ],
)
async def test_a_command_is_read_as_people_type_it(server, language, line, answer):
    seat = seat_of(server, language=language)
    await CommandLine(seat, line).send()
    assert seat.messages()[-1].content == answer


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        ("/nonsense", "no command /nonsense"),
        ("/show me", "takes nothing"),
        ("/bar pour", "Fill in “drink”"),
        ("/bar pour tea glasses:many", "takes a number"),
        ("/bar pour tea glasses:10", "from 1 to 9"),
        ("/bar pour tea size:huge", "choose small or large"),
    ],
)
async def test_a_bad_command_is_refused_with_the_reason(server, line, reason):
    with pytest.raises(NotSent, match=reason):
        await CommandLine(seat_of(server), line).send()


@pytest.mark.parametrize(
    ("index", "language", "line", "labels"),
    [
        (0, "en", "/", ["/bar pour", "/card", "/close", "/show"]),
        (1, "nl", "/", ["/card", "/show", "/toog schenk"]),
        (0, "en", "/bar pour ", ["Iced Tea", "Milk"]),
        (0, "en", "/bar pour mi", ["Milk"]),
        (0, "en", "/bar pour milk ", ["guest:", "glasses:", "size:"]),
        (0, "en", "/bar pour milk guest:an", ["Ann", "Daan"]),
    ],
)
async def test_suggestions_follow_the_seat_and_what_is_typed(server, index, language, line, labels):
    suggestions = await CommandLine(seat_of(server, index, language), line).suggestions()
    assert [suggestion.label for suggestion in suggestions] == labels
