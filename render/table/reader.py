"""Whom a table is told to: their language, their seats, and what they may do."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from math import inf
from typing import Any

from core.commands.at_table.moves import Play
from core.commands.command import PlayerCommand
from core.commands.offers import PersonalView
from core.events import Sips
from core.moves import Action, PlayerId
from core.refusal import Refused
from core.table.table import Table
from core.table.view import TableView
from render.spans import Bold, Name, Text
from render.table.told import Control, Line, Rank
from render.text.names import labels_of
from render.text.sips import amount, words_for
from render.words import Words, language_of

NOTABLE_STREAK = 3


def table_words(view: TableView) -> Words:
    return Words(language_of(view.language), view.counts_points)


@dataclass(frozen=True)
class Reader:
    view: TableView
    words: Words
    personal: PersonalView | None = None
    """Without it, the reader is the whole channel."""

    @property
    def table(self) -> Table:
        return self.view.table

    # Who is who

    @cached_property
    def labels(self) -> dict[PlayerId, str]:
        """Everyone's name. The 100 man may sit elsewhere, and then has none for a visitor."""
        holder = self.view.hundred_man
        return labels_of((*self.table.people.values(), *([holder] if holder and holder.name else ())))

    @cached_property
    def own(self) -> tuple[PlayerId, ...]:
        """The reader's seat, and then those of their guests."""
        return tuple(seat.player for seat in self.personal.seats) if self.personal else ()

    @property
    def own_in_game(self) -> list[PlayerId]:
        """Those of the reader's players who are still in the game."""
        return [player for player in self.own if self.view.game and player in self.view.game.playing]

    @property
    def shares_phone(self) -> bool:
        return len(self.own) > 1

    def name(self, player: PlayerId | None) -> Text:
        if player not in self.labels:
            return self.words("table.someone")
        name, person = Name(self.labels[player]), self.table.people.get(player)
        return (name, " 🤖") if person and person.computer else name

    def names(self, players: Iterable[PlayerId]) -> Text:
        return self.words.listed(map(self.name, players))

    def about(self, player: PlayerId | None, key: str, /, **values: Any) -> Text:
        """A message about this player, or its twin ending in `_you` if they alone are reading it."""
        is_reader = self.own == (player,) and self.words.has(f"{key}_you")
        return self.words.text(f"{key}_you" if is_reader else key, name=self.name(player), **values)

    # What they may do

    def refusal(self, command: PlayerCommand) -> Refused | None:
        """A message that everyone sees offers what the host may do."""
        return (self.personal or PersonalView.of_player(self.view, self.table.host, inf)).refusal(command)

    def may(self, command: PlayerCommand) -> bool:
        return self.refusal(command) is None

    def may_play(self, action: Action, player: PlayerId | None = None) -> bool:
        """Without a player: whether any of the reader's may. In a message that everyone sees, anyone at all."""
        game, personal = self.view.game, self.personal
        if game is None or self.table.clock.paused:
            return False
        # Most readers are not on turn, and the game says so much sooner than the dealer.
        return any(
            game.objection(each, action) is None and (not personal or personal.may(Play(action, player=each)))
            for each in ([player] if player else self.own if personal else game.playing)
        )

    def move(self, label: str, action: Action, player: PlayerId | None, /, **looks: Any) -> Control:
        command, usable = self.play(action, player), self.may_play(action, player)
        return Control(looks.pop("key", action.verb), label, command, usable, **looks)

    def play(self, action: Action, player: PlayerId | None) -> Play:
        """It carries the stamp of this turn, so a late press is known for one."""
        return Play(action, self.table.stamp, player if self.shares_phone else None)

    # Sips

    def words_for(self, player: PlayerId) -> Words:
        return words_for(self.table.people[player], self.words)

    def amount(self, player: PlayerId, count: int) -> str:
        return amount(count, self.table.people[player], self.words)

    def sips(self, sips: Sips, pips: int = 0) -> Text:
        """Who, how many and why."""
        return self.words_for(sips.player).text(
            "table.sips",
            name=self.name(sips.player),
            amount=self.amount(sips.player, sips.count),
            why=self.cause(sips, pips),
        )

    def cause(self, sips: Sips, pips: int = 0) -> Text:
        why = f"table.cause.{sips.cause}" if sips.giver else f"table.causes.{sips.cause}"
        return self.words.text(f"{why}_of" if pips else why, giver=self.name(sips.giver), pips=pips)

    def shared_sips(self, sips: Iterable[Sips]) -> list[Text]:
        """Those who get the same amount in the same unit share a line."""
        groups: dict[tuple[Words, int], list[Sips]] = {}
        for each in sips:
            groups.setdefault((self.words_for(each.player), each.count), []).append(each)
        return [
            words.text(
                "table.sips_each",
                names=words.listed(Bold(self.name(each.player)) for each in group),
                amount=words("table.amount", count=count),
            )
            if group[1:]
            else self.sips(group[0])
            for (words, count), group in groups.items()
        ]

    # Endings

    def streak(self, losers: Sequence[PlayerId]) -> Text:
        """A remark, if this round's one loser keeps losing."""
        player, count = self.table.play.losing_streak or (None, 0)
        if count < NOTABLE_STREAK or player not in losers:
            return ""
        return self.words.text("table.streak", count - NOTABLE_STREAK, name=self.name(player), count=count)

    def last_round(self, verdict: Sequence[Line]) -> list[Line]:
        """Until the next move, for whoever looked away. At a table without pauses, it is still news."""
        first, *more = verdict
        texts = (
            self.words.text("table.last_round", verdict=first.text),
            *(e.text for e in more if e.rank is Rank.SIPS),
        )
        was_shown = bool(self.view.settings.timers.reveal)
        return [Line(text, was_shown, Rank.EARLIER if was_shown else Rank.MOVE) for text in texts]
