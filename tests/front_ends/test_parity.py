"""In seeded play, the chat and the live table offer every viewer the same commands and tell the same facts."""

import msgspec
import pytest
from msgspec.structs import replace

from activity.frames.orders import command_for
from activity.frames.table import table_frame
from activity.frames.viewer import viewer_frame
from core.commands.at_table.moves import Play
from core.commands.at_table.presence import ShowUp
from core.commands.at_table.votes import Vote
from core.commands.naming import COMMANDS, ONLY_IN_THE_CHAT
from core.commands.settings import ChangeTableSettings
from core.table.pause import Audience
from core.table.table import Phase
from core.table.viewer import redacted
from render.table.reader import Reader
from tests.activity.client import plain
from tests.core.house import CHANNEL, FRIENDS, MODERATOR, House
from tests.core.table.crowd import Crowd
from tests.front_ends.chat import Chat, read

FEWEST_SEEDS, MOST_SEEDS, STEPS = 2, 20, 150
EVERY_COMMAND = {kind.__name__ for kind in (Play, *COMMANDS.values())}
EVERY_STATE = {(kind, phase) for kind in ("perudo", "aapje") for phase in ("lobby", "playing", "ending")}
EVERY_STATE.add(("perudo", "finished"))


def as_sent(part):
    return msgspec.json.decode(msgspec.json.encode(part))


def orders_in(part):
    """Wherever in a frame they are. A button with a question sends only its answers."""
    if isinstance(part, list):
        yield from (order for each in part for order in orders_in(each))
    elif isinstance(part, dict):
        if "do" in part:
            yield part
        elif "field" in part:
            yield from (part["order"] | {part["field"]: value} for value, _ in part["options"])
        else:
            yield from orders_in(part["question"] if "question" in part else list(part.values()))


def live_commands(reader):
    panels = viewer_frame(reader, None).panels
    orders = [*orders_in([as_sent(viewer_frame(reader, panel)) for panel in panels])]
    return [command_for(order, reader.view.kind) for order in orders if order["do"] not in ("points", "look")]


def accepted(commands, personal):
    """Those that the dealer would take and that would change something. A public button may be another's."""
    table, found = personal.table, set()
    is_called_on = any(seat.away or table.clock.asleep for seat in personal.seats)
    idle = [ShowUp()] * (not is_called_on) + [Vote(True)] * (personal.actor.user in table.end_vote.voters)
    for command in commands:
        if isinstance(command, Play) and not command.player:
            meant = [replace(command, player=seat.player) for seat in personal.seats]
        else:
            meant = [
                ChangeTableSettings({}, command.layer)
                if isinstance(command, ChangeTableSettings)
                else command
            ]
        found |= {repr(each) for each in meant if personal.may(each) and each not in idle}
    return {each for each in found if not each.startswith(tuple(kind.__name__ for kind in ONLY_IN_THE_CHAT))}


def assert_same_facts(chat, table, theirs):
    view, public = chat.view, chat.public.post
    if view.revealing:
        assert [plain(line["text"]) for line in table["showing"]["verdict"]] == read(public.headline)[
            : len(table["showing"]["verdict"])
        ]
    else:
        hands = {hand.get("player"): hand for hand in theirs["hands"]}
        summary = read(public.footer) if view.table.phase is Phase.LOBBY else []
        for holder, message in (chat.cups or {view.on_turn and view.on_turn.id: chat.public}).items():
            *above, line = read(message.post.headline)
            dice = " ".join(plain(each["die"]) for each in hands.get(holder, {}).get("dice", ()))
            own_lines = [
                n
                for n, text in enumerate(above)
                if text.endswith("'s dice") or (dice and text.startswith(dice))
            ]
            assert bool(own_lines) == bool(dice)
            news = (
                above[: min(own_lines, default=None)]
                if len(own_lines) < 2 or chat.cups
                else above[: own_lines[-1]]
            )
            assert [plain(each["text"]) for each in table["news"]] == summary + news
            if chat.cups or not theirs.get("on_turn"):  # The public message cannot say "you".
                assert plain(theirs["line"]) == line
    for seat in (seat for seat in table["seats"] if seat["place"].get("dice")):
        dice = " ".join(map(plain, seat["place"]["dice"]))
        assert any(row.startswith(dice) and seat["name"] in row for row in read(public.body))


@pytest.mark.usefixtures("house")
async def test_both_offer_the_same_commands_and_tell_the_same_facts():
    """Each seed has a house of its own. The fixture seeds the opener's draw, and fails on a logged fault."""
    offered, states, situations = set(), set(), set()
    for seed in range(MOST_SEEDS):
        if seed >= FEWEST_SEEDS and offered == EVERY_COMMAND and states >= EVERY_STATE:
            break
        house = House()
        crowd = Crowd(house, seed, channels=(CHANNEL,), leave_alone=("bot.language",))
        house.config["perudo.dice"] = 1 + seed % 3
        for _ in range(STEPS):
            house.dealer.audiences[:] = [lambda _: Audience.ANIMATED]
            before = house.dealer.view(CHANNEL), house.clock.now()
            await crowd.step()
            view = house.dealer.view(CHANNEL)
            if not view or view.language != "en" or (view, house.clock.now()) == before:
                continue
            table = view.table
            state = table.kind, "ending" if view.revealing else table.phase
            skippable = view.revealing and house.clock.now() >= table.ended.pause.skippable_at
            situation = (
                state,
                skippable,
                table.clock.paused,
                bool(table.end_vote.voters),
                len(table.seats) > 2,
            )
            if seed >= FEWEST_SEEDS and situation in situations:  # Later seeds only look for what is missing.
                continue
            states.add(state)
            situations.add(situation)
            for actor in (*FRIENDS, MODERATOR):
                chat = Chat(house.dealer.view_for(CHANNEL, actor))
                commands = accepted(chat.commands(), chat.personal)
                assert accepted(live_commands(chat.reader), chat.personal) ^ commands == set(), (seed, actor)
                offered |= {command.partition("(")[0] for command in commands}
                table = table_frame(Reader(redacted(view, None), chat.words), lambda _: None)
                assert_same_facts(chat, as_sent(table), as_sent(viewer_frame(chat.reader, None)))
    assert offered == EVERY_COMMAND and states >= EVERY_STATE
