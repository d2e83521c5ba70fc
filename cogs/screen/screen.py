"""One table's screen. It notes what happens in the facts, plans anew, and hands the plan to the reconciler."""

import asyncio
import logging
from collections.abc import Collection, Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

import discord

from cogs.interactions.reply import Reply
from cogs.interactions.taps import MessageChange
from cogs.live.platform import LiveTable
from cogs.members.permissions import explain, lacking_to_play
from cogs.messages.message import Message
from cogs.messages.sent import TIME_LIMIT, UNDELIVERED, Sent
from cogs.screen.composer import Composer
from cogs.screen.contents import EndingMessage, compose
from cogs.screen.delivery.channel import Channel, Connection
from cogs.screen.delivery.reconciler import Job, Reconciler
from cogs.screen.delivery.spare_time import SpareTime
from cogs.screen.facts import Arrival, ChannelFacts, EndedRound, Key, Kind, LastTap, Notice, Presser, turn_at
from cogs.screen.plan import plan, table_key
from cogs.table.in_voice import unseated_in_voice
from core.commands.at_table.hosting import ChannelGone
from core.commands.at_table.pause import VerdictShown
from core.commands.at_table.timers import TableVisible
from core.commands.command import TableCommand
from core.commands.facts import NotStoredError
from core.commands.offers import PersonalView
from core.commands.privacy import forgetting
from core.dealer.clock import Alarm
from core.dealer.dealer import Dealer
from core.moves import PlayerId
from core.refusal import Refused
from core.table.people import Person
from core.table.table import Phase
from core.table.view import TableView, Update
from data.database import Database
from data.front_ends.table_messages import MessageIds, store_messages
from render.games import artist_for
from render.painter.rehearsal import rehearse
from render.post import Post
from render.table.reader import table_words
from render.text.markup import lines
from render.words import Words

log = logging.getLogger(__name__)

UNKNOWN_CHANNEL = 10003
UPLOAD_ATTEMPTS = 2


@dataclass(frozen=True, slots=True)
class Services:
    """What all tables share."""

    connection: Connection
    dealer: Dealer
    database: Database
    composer: Composer
    spare_time: SpareTime
    live: LiveTable | None = None


class Screen:
    def __init__(self, services: Services, view: TableView, stored: MessageIds) -> None:
        self.view = view
        self._services, self._clock, self._stored = services, services.dealer.clock, stored
        invited = () if stored else unseated_in_voice(services.connection.client, view.table)
        self._facts = ChannelFacts(invited=tuple(each.user for each in invited), opened_at=self._clock.now())
        self._visible = not view.table.clock.unseen
        self._told_of_permissions = False
        self._alarm: Alarm | None = None
        self.channel = Channel(services.connection, view.table)
        self.reconciler = Reconciler(
            view.table.id,
            self.channel,
            services.spare_time,
            partial(compose, services.composer, services.dealer),
            self._attempted,
            self.refresh,
        )
        self._take_up(stored)

    @property
    def settled(self) -> bool:
        return self.reconciler.settled and all(ending.final for ending in self._facts.endings)

    def refresh(self) -> None:
        facts, live, now = self._facts, self._services.live, self._clock.now()
        facts.placed, facts.token_until = self.reconciler.placed(), self.reconciler.token_until()
        facts.at_live_table = {
            user for user in facts.pressers if live and live.is_watching(self.view.table, user)
        }
        planned = plan(self.view, facts, now)
        self.reconciler.follow(planned.messages)
        if self._alarm:
            self._alarm.cancel()
        if planned.holds_until and not facts.stopping:
            self._alarm = self._clock.call_later(planned.holds_until - now, self.refresh)

    # The table

    def show(self, update: Update, reply: Reply | None = None) -> None:
        before, view, facts = self.view, update.view, self._facts
        self.view = view
        if view.table.ended.number != before.table.ended.number:
            for ending in (ending for ending in facts.endings if ending.final):
                self.reconciler.release(ending.key)
            self._draw(facts.note_ending(view))
        facts.follow(before, update, reply.user if reply else None, self._clock.now())
        if view.game and view.on_turn and not view.revealing:
            rehearse(view.kind.name, len(view.game.playing))
        if view.table.phase is Phase.CLOSED:
            self._leave_private_messages()
        if reply:
            key = table_key(view) if reply.wants_table else self._pressed(reply)
            on_cup = key == Key(Kind.CUP, reply.user)
            on_ending = not on_cup and key not in (None, table_key(view))
            ended_round = on_cup and view.revealing and not before.revealing
            self._presser(reply).tap = LastTap(self._clock.now(), not on_cup, on_ending, ended_round)
            if key:
                self.reconciler.answer(key, reply)
        self.refresh()

    def announce(self, text: str) -> None:
        self._facts.note_announcement(text, self._clock.now())
        self.refresh()

    def forget(self, user: int, people: Mapping[PlayerId, Person]) -> None:
        self.view = forgetting(self.view, user, people)
        self._facts.forget(user, people)
        for ending in self._facts.endings:
            if ending.pictures is None and not ending.final:
                self._draw(ending)
        self.refresh()

    def stop(self) -> None:
        """Tokens do not outlive the bot, so no cup may be left showing dice."""
        self._facts.stopping = True
        self._leave_private_messages()
        self.reconciler.stop_retrying()
        self.refresh()

    def finish(self) -> None:
        self.reconciler.finish()
        self.stop()

    # Interactions

    def pressed_own_cup(self, reply: Reply) -> bool:
        return self._pressed(reply) == Key(Kind.CUP, reply.user)

    def answer_with_table(self, reply: Reply) -> None:
        self._facts.deleted_at = 0
        pausing = self.view.revealing and self._facts.endings
        self.reconciler.answer(self._facts.endings[-1].key if pausing else table_key(self.view), reply)
        self.refresh()

    def answer_with_cup(self, reply: Reply, choices: Mapping[str, Any]) -> None:
        presser = self._presser(reply)
        presser.asked_for_cup, presser.choices = True, replace(presser.choices, **choices)
        if not reply.pressed_cup or "holder" in choices:
            presser.tap = LastTap(self._clock.now(), False, new_layout=True, ended_round=self.view.revealing)
        self.reconciler.answer(Key(Kind.CUP, reply.user), reply)
        self.refresh()

    def refuse_in_cup(self, reply: Reply, text: str) -> None:
        self._presser(reply).refusal_in_cup = self._notice(reply, text)
        self.reconciler.answer(Key(Kind.CUP, reply.user), reply)
        self.refresh()

    def note_missed(self, reply: Reply) -> None:
        """They pressed on a stray table, so the real one is out of their sight."""
        self._facts.missed_at = reply.interaction.id
        self.refresh()

    def note_answers(self, reply: Reply) -> None:
        """A card or a picture stays, as a panel. Anything else is a notice, which is taken away again."""
        presser, key = self._presser(reply), Key(Kind.NOTICE, reply.user)
        self.channel.keep_token(reply)
        for sent, message in reply.answers:
            if not (message.uploads or message.post.has_card):
                presser.notice = self._notice(reply, message.post.headline, has_buttons=any(message.rows))
                self.reconciler.adopt(key, sent)
                continue
            presser.panel = self._arrival(max(sent.id, presser.panel.id if presser.panel else 0))
            if self.reconciler.key_of(sent.id) == key:
                self.reconciler.release(key)
        if reply.answers or not reply.taken:  # Otherwise the plan is made anew once its answer is there.
            self.refresh()

    # The channel

    def saw(self, message: discord.Message) -> None:
        own, flags = self.channel.is_own(message), message.flags
        is_talk = not (own and (flags.ephemeral or self.reconciler.recognise(message) or flags.components_v2))
        if is_talk and self.view.table.phase is not Phase.CLOSED:
            self._facts.note_talk(self._arrival(message.id))
            self.refresh()

    def saw_deleted(self, messages: Collection[int]) -> None:
        key = table_key(self.view)
        if key in map(self.reconciler.key_of, messages):
            self.reconciler.release(key)
            self._facts.note_deletion(self._clock.now())
            self.refresh()
            if not self.reconciler.wants(key):
                self._report_visible(False)

    # What comes of the requests

    def _attempted(self, job: Job, error: Exception | None) -> None:
        key, content = job.slot.key, job.slot.attempted
        if error:
            self._failed(job, error)
        elif key.kind is Kind.TABLE:
            self._told_of_permissions = False
        if key == table_key(self.view) and (content or error):
            self._report_visible(error is None)
        ending = next((each for each in self._facts.endings if each.key == key), None)
        if ending and isinstance(content, EndingMessage) and content.view is ending.view:
            refused = isinstance(error, discord.HTTPException) and error.status < 429
            if not error:
                self._ending_shown(ending, content.pausing)
            elif not ending.shown and (refused or job.failures >= UPLOAD_ATTEMPTS):
                ending.pictures = ()
        if key.kind is Kind.TABLE:
            self._store_ids()

    def _ending_shown(self, ending: EndedRound, pausing: bool) -> None:
        if pausing and not ending.shown:
            self._tell_dealer(VerdictShown(ending.view.table.ended.number))
        ending.shown, ending.final = True, not pausing
        if ending.final:
            ending.pictures = ()
            self.refresh()

    def _failed(self, job: Job, error: Exception) -> None:
        """The move stands, and the reconciler tries again."""
        channel = self.view.table.channel
        if isinstance(error, discord.NotFound) and error.code == UNKNOWN_CHANNEL:
            self._tell_dealer(ChannelGone())
        elif isinstance(error, UNDELIVERED):
            log.warning("A message in channel %d could not be shown: %r", channel, error)
        else:
            log.error("A message in channel %d could not be shown", channel, exc_info=error)
        if isinstance(error, discord.Forbidden) and job.slot.key.kind is Kind.TABLE:
            self.channel.run(self._tell_of_permissions())

    async def _tell_of_permissions(self) -> None:
        missing = lacking_to_play(self._services.connection.client.get_channel(self.view.table.channel))
        user = next(reversed(self.channel.live_tokens()), None)
        if not (missing and user) or self._told_of_permissions:
            return
        presser, sent = self._facts.pressers.get(user), None
        words = Words(presser.language) if presser else table_words(self.view)
        notice = Message(Post(lines(words("table.kept"), explain(missing, words))))
        self._told_of_permissions = True
        with suppress(*UNDELIVERED), self.channel.changing(MessageChange(user)):
            async with asyncio.timeout(TIME_LIMIT):
                sent = await self.channel.post_private(notice, user)
        self._told_of_permissions = sent is not None  # A better token may come before the next attempt.

    def _report_visible(self, visible: bool) -> None:
        """Also when the stored table disagrees, since a full disk may have lost the last report."""
        stored = self._services.dealer.view(self.view.table.channel) or self.view
        if {self._visible, not stored.table.clock.unseen} != {visible}:
            self._visible = visible
            self._tell_dealer(TableVisible(visible))

    def _tell_dealer(self, command: TableCommand) -> None:
        async def tell() -> None:
            with suppress(Refused):  # The table has closed meanwhile.
                await self._services.dealer.submit(self.view.table.channel, command, table=self.view.table.id)

        self.channel.run(tell())

    # The stored ids

    def _take_up(self, stored: MessageIds) -> None:
        """An earlier message among them is an ending that a stop or a crash kept from being finished."""
        key, channel = table_key(self.view), self.channel.messageable
        earlier = max((number for number in stored if number < key.number), default=None)
        if earlier is not None or self.view.revealing:
            ending = self._facts.note_ending(self.view)
            if earlier is not None:
                self.reconciler.adopt(ending.key, Sent(stored[earlier], channel=channel))
            self._draw(ending)
        if key.number in stored:
            self.reconciler.adopt(key, Sent(stored[key.number], channel=channel))

    def _store_ids(self) -> None:
        async def store() -> None:
            with suppress(NotStoredError):  # The next start then finds the message by looking back.
                await store_messages(self._services.database, self.view.table.key, self._stored)

        keys = (table_key(self.view), *(ending.key for ending in self._facts.endings if not ending.final))
        ids = {key.number: message for key in keys if (message := self.reconciler.id_of(key))}
        if ids and ids != self._stored:
            self._stored = ids
            self.channel.run(store())

    # Facts

    def _draw(self, ending: EndedRound) -> None:
        async def draw(view: TableView) -> None:
            pictures = await self._services.composer.pictures(view)
            if view is ending.view:
                ending.pictures = pictures
                self.refresh()

        if any(map(artist_for, ending.view.table.ended.events)):
            self.channel.run(draw(ending.view))
        else:
            ending.pictures = ()

    def _pressed(self, reply: Reply) -> Key | None:
        key = self.reconciler.key_of(reply.pressed)
        return key if key and key.kind in (Kind.TABLE, Kind.CUP) else None

    def _presser(self, reply: Reply) -> Presser:
        presser = self._facts.pressers.setdefault(reply.user, Presser(reply.actor, reply.words.language))
        presser.actor, presser.language = reply.actor, reply.words.language
        return presser

    def _arrival(self, message: int) -> Arrival:
        return Arrival(message, turn_at(self.view), self._clock.now())

    def _notice(self, reply: Reply, text: str, *, has_buttons: bool = False) -> Notice:
        command, now = reply.press.refused, self._clock.now()
        refusal = PersonalView(self.view, reply.actor, now).refusal(command) if command else None
        refused = (command, refusal.reason) if command and refusal else None
        return Notice(text, self.view, now, has_buttons, refused)

    def _leave_private_messages(self) -> None:
        for user in self._facts.pressers:
            self.reconciler.release(Key(Kind.NOTICE, user))
        self.channel.run(self.channel.remove_stubs())
