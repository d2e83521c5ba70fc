"""A call's DAVE group. The people in it are davey sessions in this process; the bot is across a websocket."""

import asyncio
import itertools
from collections import defaultdict
from collections.abc import Callable
from typing import Protocol

import davey

from tests.wire.standin import mls
from tests.wire.standin.limits import Json

PROTOCOL = 1
PREPARE_TRANSITION, EXECUTE_TRANSITION, TRANSITION_READY, PREPARE_EPOCH = 21, 22, 23, 24
EXTERNAL_SENDER, KEY_PACKAGE, PROPOSALS, COMMIT_WELCOME, ANNOUNCE_COMMIT, WELCOME = 25, 26, 27, 28, 29, 30
APPEND = b"\0"


class Peer(Protocol):
    def say(self, op: int, data: Json | bytes) -> None: ...


class Group:
    def __init__(self, channel: int, bot: Peer, before_change: Callable[[], None]) -> None:
        self.members: dict[int, davey.DaveSession] = {}
        """The people who share the current epoch with the bot."""
        self.from_bot: defaultdict[int, asyncio.Queue[bytes]] = defaultdict(asyncio.Queue)
        self._channel, self._bot, self._before_change = channel, bot, before_change
        self._sender = mls.ExternalSender()
        self._transitions = itertools.count(1)

    def invite_bot(self) -> None:
        self._bot.say(EXTERNAL_SENDER, self._sender.package)

    async def become(self, people: set[int]) -> None:
        if self.members and not people & self.members.keys():
            self._dissolve()
        if people and not self.members:
            await self._form(people)
        elif people != self.members.keys():
            await self._change(people)

    def _dissolve(self) -> None:
        """A group's sole member is told to start afresh."""
        self._set_members([])
        self._bot.say(PREPARE_EPOCH, {"epoch": 1, "protocol_version": PROTOCOL})
        self._bot.say(PREPARE_TRANSITION, {"transition_id": 0, "protocol_version": PROTOCOL})

    async def _form(self, people: set[int]) -> None:
        """With one person the bot makes the first commit. Several were talking already, and welcome it."""
        key_package = await self.from_bot[KEY_PACKAGE].get()
        first, *others = sessions = [self._session(user) for user in people]
        if others:
            adding = [*map(_adding, others), mls.add(key_package)]
            made = _process(first, self._sender.propose(self._channel, 0, adding))
            assert made.welcome
            _apply(made.commit, [first], made.welcome, others)
            self._set_members(sessions)
            await self._transition(WELCOME, made.welcome)
        else:
            commit, welcome = mls.split_welcome(
                await self._commit_of_bot(self._sender.propose(self._channel, 0, [_adding(first)]))
            )
            first.process_welcome(welcome)
            self._set_members(sessions)
            self._bot.say(ANNOUNCE_COMMIT, bytes(2) + commit)  # Transition 0 takes effect at once.

    async def _change(self, people: set[int]) -> None:
        """Every member commits. The bot's commit wins in every other epoch, so that both ways are tried."""
        staying = [session for user, session in self.members.items() if user in people]
        gone = [session for user, session in self.members.items() if user not in people]
        new = [self._session(user) for user in people - self.members.keys()]
        self._set_members(staying)
        epoch = staying[0].epoch or 0
        changes = [*(mls.remove(session.own_leaf_index or 0) for session in gone), *map(_adding, new)]
        proposals = self._sender.propose(self._channel, epoch, changes)
        bots = await self._commit_of_bot(proposals)
        ours, *_ = [_process(session, proposals) for session in staying]
        if epoch % 2:
            commit, welcome = mls.split_welcome(bots) if new else (bots, b"")
        else:
            commit, welcome = ours.commit, ours.welcome or b""
        _apply(commit, staying, welcome, new)
        await self._transition(ANNOUNCE_COMMIT, commit)
        self._set_members(staying + new)

    async def _commit_of_bot(self, proposals: bytes) -> bytes:
        self._bot.say(PROPOSALS, APPEND + proposals)
        return await self.from_bot[COMMIT_WELCOME].get()

    async def _transition(self, op: int, message: bytes) -> None:
        number = next(self._transitions)
        self._bot.say(op, number.to_bytes(2) + message)
        await self.from_bot[TRANSITION_READY].get()
        self._bot.say(EXECUTE_TRANSITION, {"transition_id": number})

    def _set_members(self, sessions: list[davey.DaveSession]) -> None:
        self._before_change()
        self.members = {session.user_id: session for session in sessions}

    def _session(self, user: int) -> davey.DaveSession:
        session = davey.DaveSession(PROTOCOL, user, self._channel)
        session.set_external_sender(self._sender.package)
        return session


def _adding(session: davey.DaveSession) -> bytes:
    return mls.add(session.get_serialized_key_package())


def _process(session: davey.DaveSession, proposals: bytes) -> davey.CommitWelcome:
    made = session.process_proposals(davey.ProposalsOperationType.append, proposals)
    assert made
    return made


def _apply(commit: bytes, old: list[davey.DaveSession], welcome: bytes, new: list[davey.DaveSession]) -> None:
    for session in old:
        session.process_commit(commit)
    for session in new:
        session.process_welcome(welcome)
