"""Where a table's buttons lie. A chat keeps its bottom in place, so what comes and goes is on top."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from discord import ButtonStyle
from msgspec.structs import replace

from cogs.game import GameControls
from cogs.messages.components import ROW_WIDTH, Component, Rows, button, in_rows
from cogs.table.contents.buttons import as_one_menu, components
from core.events import Won
from core.moves import PlayerId
from core.table.table import Phase
from render.table import controls
from render.table.reader import Reader
from render.table.told import Control, Hand
from render.text.dice import DiceEmojis
from render.words import Words

MOST_SEAT_BUTTONS = 9
LONGEST_LABEL = 12


def my_dice_button(words: Words, table: int) -> Component:
    return button(words("buttons.my_dice"), "dice", table, style=ButtonStyle.primary, emoji="🎲")


@dataclass(frozen=True, slots=True)
class TableRows:
    reader: Reader
    dice: DiceEmojis
    games: Mapping[str, GameControls]

    def table(self, hand: Hand | None, in_voice: Sequence[int]) -> Rows:
        """Only a game in play has a hand."""
        reader, table = self.reader, self.reader.table
        if table.phase is Phase.CLOSED:
            return [self._looking_back()]
        prompts, join, more = self._row(controls.prompts(reader)), controls.join(reader), self._more()
        if hand:
            my_dice = [my_dice_button(reader.words, table.id)] if reader.view.kind.secret_dice else []
            *moves, last = self._moves(hand, None, None)
            return [prompts, *moves, [*last, *my_dice, *self._guess(), *self._live(), *self._row(join), more]]
        seat = self._row([*join, *controls.leave(reader)])
        start, shuffle = self._row([controls.start(reader)]), self._row(controls.shuffle(reader))
        if table.phase is Phase.FINISHED:
            again = [*start, *self._row(controls.other_game(reader)), *shuffle]
            return [prompts, again, [*self._looking_back(), *self._live()], [*seat, more]]
        offers = prompts
        if in_voice:
            offers.append(
                button(
                    reader.words("buttons.seat_all", count=len(in_voice)), "seat_all", table.id, emoji="🔊"
                )
            )
        offers += self._row(controls.suggestions(reader))
        if reader.view.drinking:
            offers.append(button(reader.words("buttons.points"), "points"))
        return [
            *map(self._row, (controls.opener(reader), controls.presets(reader), controls.computer(reader))),
            *in_rows([*offers, *self._live(), *self._invite(), *shuffle], ROW_WIDTH),
            [*seat, *start, more],
        ]

    def cup(self, hand: Hand, holder: PlayerId | None, count: int | None) -> Rows:
        reader, table, words = self.reader, self.reader.table, self.reader.words
        *moves, last = self._moves(hand, holder, count)
        who, cover = [], []
        if reader.shares_phone and holder:
            cover = [button(words("buttons.cover", name=table.names[holder]), "dice", table.id)]
        elif reader.shares_phone:
            who = [
                button(words("buttons.i_am", name=table.names[p]), "dice", table.id, p)
                for p in reader.own_in_game
            ]
        return [self._row(controls.prompts(reader)), *in_rows(who, 3), *moves, [*last, *cover, self._more()]]

    def endings(self, *, pausing: bool) -> Rows:
        if pausing:
            return [self._row([controls.next_round(self.reader)])]
        return [self.last_game()] if any(isinstance(e, Won) for e in self.reader.table.ended.events) else []

    def last_game(self) -> list[Component]:
        result = self.reader.table.play.last_result
        return self.games[result[0]].afterwards(self.reader.words, result[1]) if result else []

    def _moves(self, hand: Hand, holder: PlayerId | None, count: int | None) -> Rows:
        """The last row is shared with the table's own buttons."""
        if arrange := self.games[self.reader.table.kind].arrange:
            return arrange(self.reader, hand, holder, count)
        rows: list[Sequence[Component]] = []
        for row in hand.rows:
            rows += self._seats(row) if row and row[0].seat else in_rows(self._row(row), ROW_WIDTH)
        return [*rows, []]

    def _seats(self, row: Sequence[Control]) -> Rows:
        if len(row) > MOST_SEAT_BUTTONS:
            return [[as_one_menu(self.reader.words("buttons.point"), row, self.reader.table.id)]]
        short = [
            c if len(c.label) <= LONGEST_LABEL else replace(c, label=f"{c.label[: LONGEST_LABEL - 1]}…")
            for c in row
        ]
        # Cut short, names that begin alike could not be told apart.
        return in_rows(self._row(short if len({each.label for each in short}) == len(row) else row), 3)

    def _looking_back(self) -> list[Component]:
        view, table, words = self.reader.view, self.reader.table, self.reader.words
        review = self.games[table.kind].afterwards(words, table.play.game_id) if view.game else []
        return [*review, button(words("buttons.recap"), "recap", table.id)] if table.play.game_id else []

    def _live(self) -> list[Component]:
        label = self.reader.words("buttons.live")
        return [button(label, "live", self.reader.table.id)] if self.reader.view.settings.live.enabled else []

    def _guess(self) -> list[Component]:
        view, label = self.reader.view, self.reader.words("guesses.guess")
        return (
            [button(label, "guessing", view.table.id)]
            if view.kind.guessing and view.settings.table.guesses
            else []
        )

    def _invite(self) -> list[Component]:
        view, label = self.reader.view, self.reader.words("live.page.invite")
        return [button(label, "invite", view.table.id)] if self._live() and view.welcomes_visitors else []

    def _more(self) -> Component:
        return button("⋯", "more", self.reader.table.id)

    def _row(self, row: Sequence[Control]) -> list[Component]:
        return components(row, self.reader.table.id, self.dice)
