"""A short game in a channel, through the code that composes and delivers a real table's messages."""

import sys
from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import AbstractAsyncContextManager, asynccontextmanager, suppress
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

import discord

from cogs.application import dice_emojis
from cogs.games import CONTROLS
from cogs.interactions.reply import Reply
from cogs.interactions.taps import Taps
from cogs.members.avatars import Avatars
from cogs.messages.components import button
from cogs.messages.message import Message
from cogs.screen.composer import Composer, CupChoices
from cogs.screen.contents import Content, CupMessage, EndingMessage, TableMessage, compose
from cogs.screen.delivery.channel import Channel, Connection
from cogs.screen.delivery.global_limit import GlobalLimit
from cogs.screen.delivery.slot import Slot
from cogs.screen.facts import Key, Kind
from cogs.screen.plan import Wanted
from core.commands.at_table.lobby import OpenTable, Start
from core.commands.at_table.moves import Play
from core.commands.at_table.seating import SitDown
from core.dealer.clock import SystemClock
from core.dealer.dealer import Dealer
from core.dealer.presses import Presses
from core.dealer.tasks import BackgroundTasks
from core.settings.declaration import Values
from core.table.actor import Actor
from core.table.view import TableView
from data.database import Database
from data.store import SqliteStore
from render.painter.client import PAINTER
from render.words import Words

SCENE_STEPS = (
    "post",
    "emoji",
    "edit",
    "press",
    "cup",
    "cup_edit",
    "cup_delete",
    "cup_again",
    "upload",
    "picture",
)
PRESS_WITHIN = 30
PLAYERS = (Actor(1, "Paco"), Actor(2, "Dudo"))
SETTINGS: Values = {"timers.reveal": 0, "timers.turn": 0, "table.sound": "off"}
TABLE_ID, CUP_ID = 101, 102

Step = Callable[[str], AbstractAsyncContextManager[None]]
"""Reports how the step of that name went, and swallows its failure."""


class ScratchGame:
    """Each step reports a failure that a real table would work around."""

    def __init__(
        self, client: discord.Client, dealer: Dealer, room: discord.VoiceChannel, words: Words
    ) -> None:
        self._client, self._dealer, self._room, self._words = client, dealer, room, words
        self._tasks, self._taps = BackgroundTasks(), Taps(dealer.clock)
        self._news = (words("doctor.test_message"),)
        self._slots: list[Slot] = []

    async def play(self, step: Step, skip: Callable[[str, str], None]) -> None:
        await self._set_up()
        table = self._slot(Key(Kind.TABLE), TABLE_ID)
        async with step("post"):
            await self._show(table, self._table())
        if not table.sent:
            return
        async with step("edit"):
            await self._move()
            await self._show(table, self._table())
        if reply := await self._press_on(table.sent.id):
            answered = False
            async with step("press"):
                self._news = (self._words("doctor.test_message_pressed"),)
                await self._show(table, self._table(), [reply])
                self._require(reply.answered, "no_answer")
                answered = True
            if answered:
                await self._try_cup(step, reply)
        else:
            skip("press", "nobody_pressed")
        async with step("emoji"):
            if refusal := self._channel.refusal_of_emojis:
                raise refusal
            self._require(bool(self._composer.dice.emojis), "no_emojis")
        await self._try_reveal(step, table)

    async def clear(self) -> None:
        PAINTER.stop()
        for slot in self._slots:
            slot.wanted = None
            await slot.close_gap(())

    async def _set_up(self) -> None:
        dealer, room, (host, other) = self._dealer, self._room, PLAYERS
        await dealer.submit_to_server(room.guild.id, OpenTable(room.id, "perudo", self._words.language), host)
        await dealer.submit(room.id, SitDown(), other)
        table = (await dealer.submit(room.id, Start(), host)).view.table
        self._composer = Composer(
            self._client, await dice_emojis(self._client), Avatars(self._tasks), CONTROLS
        )
        shared = Connection(self._client, dealer.clock, self._tasks, self._taps, GlobalLimit(dealer.clock))
        self._channel = Channel(shared, table)

    async def _press_on(self, message: int) -> Reply | None:
        def is_on_it(interaction: discord.Interaction[discord.Client]) -> bool:
            return interaction.message is not None and interaction.message.id == message

        print(
            self._words("doctor.please_press", channel=self._room.name, seconds=PRESS_WITHIN),
            file=sys.stderr,
            flush=True,
        )
        with suppress(TimeoutError):
            pressed = await self._client.wait_for("interaction", check=is_on_it, timeout=PRESS_WITHIN)
            return Reply(pressed, self._tasks, Presses(self._dealer), self._taps)
        return None

    async def _try_cup(self, step: Step, reply: Reply) -> None:
        await reply.acknowledge()
        self._channel.keep_token(reply)
        cup = self._slot(Key(Kind.CUP, reply.user), CUP_ID)
        async with step("cup"):
            await self._show(cup, self._cup())
        if not cup.sent:
            return
        async with step("cup_edit"):
            await self._move()
            await self._show(cup, self._cup())
        async with step("cup_delete"):
            cup.wanted = None
            await cup.close_gap(())
        async with step("cup_again"):
            await self._show(self._slot(cup.key, CUP_ID), self._cup())

    async def _try_reveal(self, step: Step, table: Slot) -> None:
        await self._move(last=True)
        view, shown = self._view, False
        assert table.sent
        table.sent.token = None  # As when the call came from a cup. Only this way needs Attach Files.
        async with step("upload"):
            pictures = await self._composer.pictures(view)
            self._require(bool(pictures), "not_drawn")
            await self._show(table, EndingMessage(view, pictures, pausing=True))
            shown = True
        if shown:
            async with step("picture"):
                await self._show(table, EndingMessage(view, pictures, pausing=False))

    async def _show(self, slot: Slot, content: Content, replies: Sequence[Reply] = ()) -> None:
        before, slot.wanted = slot.sent, Wanted(slot.key, content)
        await slot.close_gap(replies)
        self._require(slot.sent is not None and before in (None, slot.sent), "out_of_reach")

    async def _move(self, *, last: bool = False) -> None:
        """The lowest bid, or the call."""
        view = self._view
        assert view.game and view.on_turn
        legal = view.game.legal(view.on_turn.id)
        action = next(each for each in legal if each.verb == ("dudo" if last else "bid"))
        await self._dealer.submit(
            self._room.id, Play(action), next(p for p in PLAYERS if p.user == view.on_turn.user)
        )

    def _require(self, holds: bool, otherwise: str) -> None:
        if not holds:
            raise ConnectionError(self._words(f"doctor.{otherwise}"))

    def _slot(self, key: Key, layout_id: int) -> Slot:
        self._slots.append(Slot(key, layout_id, self._channel, self._compose))
        return self._slots[-1]

    def _compose(self, content: Content, shown: Message | None) -> Message:
        """The table also gets a die on a button, as Aapje's has. Only there can Discord refuse an emoji."""
        message = compose(self._composer, self._dealer, content, shown)
        die = button("5", "test", emoji=self._composer.dice.face(5))
        return replace(message, rows=[*message.rows, [die]]) if isinstance(content, TableMessage) else message

    def _table(self) -> TableMessage:
        return TableMessage(self._view, self._news, disabled=False)

    def _cup(self) -> CupMessage:
        return CupMessage(
            self._view, PLAYERS[0], self._words.language, CupChoices(), self._news, disabled=True
        )

    @property
    def _view(self) -> TableView:
        view = self._dealer.view(self._room.id)
        assert view
        return view


@asynccontextmanager
async def scratch_dealer(language: str) -> AsyncIterator[Dealer]:
    """On a temporary database, so that its game reaches no leaderboard."""
    with TemporaryDirectory() as folder:
        database = await Database.open(Path(folder, "scene.sqlite3"))
        dealer = Dealer(SqliteStore(database), SystemClock(), SETTINGS, languages=(language,))
        try:
            yield dealer
        finally:
            await dealer.close()
            await database.close()
