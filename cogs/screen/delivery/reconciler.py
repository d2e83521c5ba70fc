"""Brings a channel in line with its plan: which message is worked on when, and what follows a failure.

It keeps no queue of things to send. Each slot makes one attempt at a time, always towards the newest plan. So
edits stay in order, an outdated one is never sent, and a request that fails is simply worked out again later.
"""

import asyncio
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass, field
from functools import partial
from zlib import crc32

import discord

from cogs.interactions.reply import Reply
from cogs.messages.layout import is_a_table, layout_id_of
from cogs.messages.sent import TIME_LIMIT, Sent
from cogs.screen.delivery.channel import Channel
from cogs.screen.delivery.slot import Compose, Slot
from cogs.screen.delivery.spare_time import SpareTime
from cogs.screen.facts import Key, Kind, Placed
from cogs.screen.plan import Wanted
from core.dealer.clock import Alarm

# Seconds.
RETRY_AFTER = (2, 4, 8, 15, 30)
RETRY_FORBIDDEN = 300
"""Discord bans an address that collects refusals. A change of permissions is heard of, and tried at once."""

LOOK_BACK = 50
"""Messages."""
STRAYS = Key(Kind.TABLE, -1)
"""The slot for tables that belong nowhere."""


@dataclass(eq=False, slots=True)
class Job:
    """The work on one slot."""

    slot: Slot
    attempt: Callable[[Sequence[Reply]], Awaitable[None]]
    replies: list[Reply] = field(default_factory=list)
    """The interactions that its message is to answer."""
    due: bool = False
    running: bool = False
    failures: int = 0
    retry: Alarm | None = None

    @property
    def is_busy(self) -> bool:
        return self.due or self.running or self.failures > 0

    @property
    def is_urgent(self) -> bool:
        slot = self.slot
        return bool(not slot.wanted or slot.wanted.urgent or (slot.sent and slot.is_outlived))

    def cancel_retry(self) -> None:
        if self.retry:
            self.retry.cancel()
            self.retry = None


class Reconciler:
    def __init__(
        self,
        table: int,
        channel: Channel,
        spare_time: SpareTime,
        compose: Compose,
        attempted: Callable[[Job, Exception | None], None],
        replan: Callable[[], None],
    ) -> None:
        self._table, self._channel, self._spare_time = table, channel, spare_time
        self._compose, self._attempted, self._replan = compose, attempted, replan
        self._jobs: dict[Key, Job] = {}
        self._finished = self._plan_is_stale = False

    # What is there

    @property
    def settled(self) -> bool:
        return self._finished or not any(job.is_busy for job in self._jobs.values())

    def placed(self) -> dict[Key, Placed]:
        """A press on a message brings a fresh token for it."""
        return {
            key: placed._replace(token_until=job.replies[-1].token.expires_at) if job.replies else placed
            for key, job in self._jobs.items()
            if (placed := job.slot.placed)
        }

    def token_until(self) -> dict[int, float]:
        waiting = (reply for job in self._jobs.values() if job.slot.key.viewer for reply in job.replies)
        tokens = self._channel.live_tokens() | {reply.user: reply.token for reply in waiting}
        return {user: token.expires_at for user, token in tokens.items() if token.can_post}

    def id_of(self, key: Key) -> int | None:
        sent = self._jobs[key].slot.sent if key in self._jobs else None
        return sent.id if sent else None

    def key_of(self, message: int | None) -> Key | None:
        return next((key for key in self._jobs if message and self.id_of(key) == message), None)

    def knows(self, message: int | None) -> bool:
        return any(job.slot.knows(message) for job in self._jobs.values())

    def wants(self, key: Key) -> bool:
        return key in self._jobs and self._jobs[key].slot.wanted is not None

    def adopt(self, key: Key, sent: Sent) -> None:
        """Take over a message that was sent by a handler, or before a restart."""
        job = self._job(key)
        job.slot.adopt(sent)
        job.slot.wanted = job.slot.wanted or Wanted(key, None)
        job.due |= bool(job.slot.obsolete)

    def release(self, key: Key) -> None:
        """Its message is gone, or is to be left alone from now on."""
        if job := self._jobs.get(key):
            job.slot.sent = None
            job.due |= job.slot.needs_post

    def recognise(self, message: discord.Message) -> bool:
        """Whether this public message of the bot's is one of the table's. The answer to posting it may be lost."""
        layout_id = layout_id_of(message)
        job = next((job for job in self._jobs.values() if job.slot.layout_id == layout_id), None)
        if _is_a_ping(message) and self._channel.owned:
            job = self._job(Key(Kind.PING))
        if job and job.slot.recognise(message.id):
            self._wake(job)
        return job is not None

    # What should be there

    def follow(self, messages: Sequence[Wanted]) -> None:
        """Nothing is posted before the public messages above it have had their chance to take their places."""
        self._plan_is_stale = False
        planned, may_post = {wanted.key: self._job(wanted.key) for wanted in messages}, True
        for wanted, job in zip(messages, planned.values(), strict=True):
            slot = job.slot
            job.due |= wanted != slot.wanted
            slot.wanted = wanted
            job.due |= may_post and not slot.may_post and (slot.needs_post or slot.is_outlived)
            slot.may_post = may_post
            if wanted.key.kind is Kind.TABLE and not job.failures and (job.replies or slot.needs_post):
                may_post = False
        for key, job in self._jobs.items():
            if key not in planned:
                job.due |= job.slot.wanted is not None
                job.slot.wanted = None
                if job.is_busy or not job.slot.is_empty or key.kind is Kind.PING:
                    planned[key] = job  # The ping's stays, since Discord may tell of an old ping late.
        self._jobs = planned
        self._start()

    def answer(self, key: Key, reply: Reply) -> None:
        """What this message shows under the next plan is the answer to this interaction."""
        job, reply.taken = self._job(key), asyncio.Future()
        job.replies.append(reply)
        job.due = True

    def redraw(self) -> None:
        """For when something outside the plan has changed what its messages say."""
        for job in self._jobs.values():
            job.due = True

    def retry(self) -> None:
        for job in self._jobs.values():
            job.due |= bool(job.failures)
        self._start()

    def look_back(self) -> None:
        job = self._job(STRAYS)
        job.attempt = partial(self._remove_strays, job.slot)
        self._wake(job)

    def stop_retrying(self) -> None:
        for job in self._jobs.values():
            job.cancel_retry()

    def finish(self) -> None:
        """Nothing more is sent."""
        self._finished = True
        self.stop_retrying()

    # The work

    def _job(self, key: Key) -> Job:
        if key not in self._jobs:
            name = {Kind.TABLE: key.number, Kind.CUP: "cup"}.get(key.kind)
            layout_id = 0 if name is None else crc32(f"{self._table}:{name}".encode()) % 2**30 + 100
            slot = Slot(key, layout_id, self._channel, self._compose)
            self._jobs[key] = Job(slot, slot.close_gap)
        return self._jobs[key]

    def _wake(self, job: Job) -> None:
        job.due = True
        self._start()

    def _start(self) -> None:
        for job in self._jobs.values():
            if job.replies:
                self._channel.limit.release(job)
                self._spare_time.release(job)
            if job.due:
                if job.is_urgent:
                    self._spare_time.hurry(job)
                if not job.running:
                    job.running = True
                    self._channel.run(self._work(job))

    async def _work(self, job: Job) -> None:
        try:
            while job.due and not self._finished:
                if not job.replies:
                    await self._spare_time.wait(job, urgent=job.is_urgent)
                if job.slot.edits_by_channel and not job.replies:
                    await self._channel.limit.wait(job)
                job.due, replies, before = False, list(job.replies), job.slot.placed
                failures = job.failures
                error = await self._attempt(job, replies)
                for reply in replies:
                    self._answered(job, reply)
                self._attempted(job, error)
                # Most attempts are mere edits, which change nothing that the plan depends on.
                self._plan_is_stale |= bool(replies or error or failures) or job.slot.placed != before
                if self._plan_is_stale and (replies or error or self._is_last_of_its_batch(job)):
                    self._replan()
        finally:
            job.running = False

    def _is_last_of_its_batch(self, job: Job) -> bool:
        """Cups come and go all at once, and one new plan after the last of them is enough."""
        others = (key.kind for key, each in self._jobs.items() if each.running and each is not job)
        return job.slot.key.kind is not Kind.CUP or Kind.CUP not in others

    async def _attempt(self, job: Job, replies: Sequence[Reply]) -> Exception | None:
        job.cancel_retry()
        try:
            async with asyncio.timeout(TIME_LIMIT):
                await job.attempt(replies)
        except Exception as error:
            delay = RETRY_AFTER[min(job.failures, len(RETRY_AFTER) - 1)]
            if isinstance(error, discord.Forbidden) and job.failures >= len(RETRY_AFTER):
                delay = RETRY_FORBIDDEN
            job.failures += 1
            if not self._finished:
                job.retry = self._channel.clock.call_later(delay, partial(self._wake, job))
            return error
        job.failures = 0
        return None

    def _answered(self, job: Job, reply: Reply) -> None:
        async def acknowledge() -> None:
            await reply.acknowledge()
            self._channel.keep_token(reply)
            self._replan()

        assert reply.taken is not None
        job.replies.remove(reply)
        if not reply.taken.done():
            reply.taken.set_result(None)
        if reply.answered:
            self._channel.keep_token(reply)
        else:
            self._channel.run(acknowledge())

    async def _remove_strays(self, strays: Slot, _: Sequence[Reply]) -> None:
        """Those that were posted while the bot was not listening, as just before a kill or after a backup."""
        channel, slots = self._channel.messageable, [job.slot for job in self._jobs.values()]
        try:
            newest_first = [message async for message in channel.history(limit=LOOK_BACK)]
        except discord.Forbidden:  # Read Message History is optional.
            return
        layout_ids: set[int | None] = set()
        strays.obsolete = []
        for message in newest_first if self._channel.owned else ():
            if self._channel.is_own(message):
                repeated = layout_id_of(message) in layout_ids - {None}
                layout_ids.add(layout_id_of(message))
                known = self.recognise(message) or any(slot.knows(message.id) for slot in slots)
                if not known and (repeated or is_a_table(message)):
                    strays.obsolete.append(Sent(message.id, channel=channel))
        await strays.delete_obsolete()


def _is_a_ping(message: discord.Message) -> bool:
    plain = not (message.components or message.embeds or message.attachments or message.flags.ephemeral)
    return plain and bool(message.raw_mentions)
