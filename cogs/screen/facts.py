"""What is known of a table's channel. These are plain facts: `cogs.screen.plan` draws the conclusions."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field, replace
from enum import StrEnum, auto
from typing import NamedTuple

from cogs.screen.composer import CupChoices
from core.commands.command import PlayerCommand
from core.commands.privacy import forgetting
from core.moves import PlayerId
from core.refusal import Reason
from core.table.actor import Actor
from core.table.events import Reminded, TurnBegan
from core.table.people import Person, id_of
from core.table.view import TableView, Update
from render.pictures.picture import Picture

TALK_REMEMBERED = 20
"""Messages."""
DELETIONS_REMEMBERED = 600
"""Seconds after the last one."""
ANNOUNCEMENT_SECONDS, ANNOUNCEMENTS_SHOWN = 45, 3


class Kind(StrEnum):
    TABLE = auto()
    """It shows the table until the round ends, and then that ending."""
    CUP = auto()
    PING = auto()
    NOTICE = auto()


class Key(NamedTuple):
    """Names one of the bot's messages, also when it is posted again."""

    kind: Kind
    number: int = 0
    """For a table, how many endings came before it. For a private message, its viewer's account."""

    @property
    def viewer(self) -> int | None:
        return self.number if self.kind in (Kind.CUP, Kind.NOTICE) else None


class Placed(NamedTuple):
    """One of the bot's messages that is in the channel."""

    position: int
    """Discord's ids rise with time, so a higher one lies further down."""
    token_until: float = 0


class Turn(NamedTuple):
    """The pause after an ending counts as a turn of its own."""

    stamp: int
    revealing: bool


def turn_at(view: TableView) -> Turn:
    return Turn(view.table.stamp, view.revealing)


def round_at(view: TableView) -> tuple[int, int]:
    return view.table.play.game_id, view.table.ended.number


@dataclass(frozen=True, slots=True)
class Arrival:
    """A message that the screen does not control: somebody's talk, or a private panel."""

    id: int
    turn: Turn
    at: float


@dataclass(frozen=True, slots=True)
class Notice:
    """A private answer that is taken away again: a refusal, a confirmation, a menu or a question."""

    text: str
    view: TableView
    """The table when it was given."""
    at: float
    has_buttons: bool = False
    refused: tuple[PlayerCommand, Reason] | None = None
    """What the table did not allow then, and why."""


@dataclass(frozen=True, slots=True)
class LastTap:
    at: float
    on_table: bool
    """Whether it was anywhere near the public table, and not on the player's cup."""
    new_layout: bool
    """Whether other buttons come to lie under the finger."""
    ended_round: bool = False


@dataclass(slots=True)
class Presser:
    """Someone who has pressed here."""

    actor: Actor
    language: str
    asked_for_cup: bool = False
    """In this round."""
    choices: CupChoices = field(default_factory=CupChoices)
    tap: LastTap | None = None
    notice: Notice | None = None
    refusal_in_cup: Notice | None = None
    panel: Arrival | None = None
    """Their newest private message that stays."""


@dataclass(slots=True)
class EndedRound:
    view: TableView
    """The table just after it."""
    pictures: Sequence[Picture] | None = None
    """None while they are being drawn."""
    newest_message: int = 0
    """On anyone's screen, when it ended."""
    shown: bool = False
    final: bool = False
    """Its message needs no more changes."""

    @property
    def key(self) -> Key:
        return Key(Kind.TABLE, self.view.table.ended.number - 1)


@dataclass(slots=True)
class ChannelFacts:
    placed: Mapping[Key, Placed] = field(default_factory=dict)
    token_until: Mapping[int, float] = field(default_factory=dict)
    """By account. Only until then can they be sent a private message."""
    at_live_table: Collection[int] = ()
    pressers: dict[int, Presser] = field(default_factory=dict)
    endings: list[EndedRound] = field(default_factory=list)
    """The latest, and earlier ones that are not final."""
    talk: list[Arrival] = field(default_factory=list)
    announcements: list[tuple[str, float]] = field(default_factory=list)
    """What the chat itself has to say, and when it said so."""
    pinged_for: Reminded | TurnBegan | None = None
    """In this turn."""
    invited: tuple[int, ...] = ()
    """Who was in voice without a seat when the table opened."""
    opened_at: float = 0
    missed_at: int = 0
    """The id of the last press that showed the table to be out of its presser's sight."""
    deletions: int = 0
    """How often somebody has deleted the table lately."""
    deleted_at: float = 0
    stopping: bool = False

    def follow(self, before: TableView, update: Update, actor: int | None, now: float) -> None:
        view = update.view
        if round_at(view) != round_at(before):
            self._begin_round(view)
        if view.table.stamp != before.table.stamp:
            self._begin_turn(view, now)
        if presser := self.pressers.get(actor or 0):  # Their last refusal has been overtaken.
            presser.refusal_in_cup = None
            presser.notice = presser.notice if presser.notice and presser.notice.has_buttons else None
        self._note_ping(update, actor)

    def note_ending(self, view: TableView) -> EndedRound:
        others = (*self.talk, *(presser.panel for presser in self.pressers.values() if presser.panel))
        ending = EndedRound(view, newest_message=max((each.id for each in others), default=0))
        self.endings = [*(each for each in self.endings if not each.final), ending]
        return ending

    def note_talk(self, message: Arrival) -> None:
        self.talk = [*self.talk, message][-TALK_REMEMBERED:]

    def note_announcement(self, text: str, now: float) -> None:
        self.announcements = [*self.announcements, (text, now)][-ANNOUNCEMENTS_SHOWN:]

    def note_deletion(self, now: float) -> None:
        self.deletions = 1 + self.deletions * (now < self.deleted_at + DELETIONS_REMEMBERED)
        self.deleted_at = now

    def forget(self, user: int, people: Mapping[PlayerId, Person]) -> None:
        """Drop all that was worded or drawn while these people had their names."""
        self.announcements, self.invited = [], () if user in self.invited else self.invited
        for presser in self.pressers.values():
            presser.refusal_in_cup = None
        for ending in self.endings:
            ending.view = forgetting(ending.view, user, people)
            ending.pictures = None if ending.pictures else ending.pictures

    def _begin_round(self, view: TableView) -> None:
        self.pressers = {
            user: presser for user, presser in self.pressers.items() if view.table.seats_of(user)
        }
        for presser in self.pressers.values():
            presser.asked_for_cup, presser.choices = False, CupChoices()

    def _begin_turn(self, view: TableView, now: float) -> None:
        self.pinged_for = None
        self.announcements = [
            (text, at) for text, at in self.announcements if now < at + ANNOUNCEMENT_SECONDS
        ]
        last_move, on_turn = view.table.play.last_move, id_of(view.on_turn)
        for user, presser in self.pressers.items():
            if presser.choices != CupChoices():
                own, holder = {seat.player for seat in view.table.seats_of(user)}, presser.choices.holder
                phone_is_passed_on = (last_move and last_move[0] in own) or on_turn in own - {holder}
                presser.choices = replace(
                    presser.choices, count=None, holder=None if phone_is_passed_on else holder
                )

    def _note_ping(self, update: Update, actor: int | None) -> None:
        person = update.view.on_turn
        if not (person and person.member) or update.view.table.clock.paused:
            self.pinged_for = None
        elif Reminded(person.id) in update.events:
            self.pinged_for = Reminded(person.id)
        elif TurnBegan(person.id) in update.events and person.ping and person.user != actor:
            self.pinged_for = TurnBegan(person.id)
