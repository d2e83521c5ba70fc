"""A table as the chat writes it. What matters most comes last, directly above the buttons."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from core.events import Ending, RoundVoid, Won
from core.moves import PlayerId
from core.table.people import id_of
from core.table.table import Absence, Phase
from render.post import FELT, GOLD, GREY, Post, Section
from render.spans import Text, joined
from render.table import telling
from render.table.news import news
from render.table.reader import Reader
from render.table.told import Hand, Line, Overview, Place, Rank, ToldEnding
from render.text.dice import DiceEmojis
from render.text.markup import countdown, dotted, fit, lines, markdown, markdown_lines, mention, small
from render.text.sips import total

# Letters. A message holds 4000.
PLAYERS_MOST, LIST_MOST, MENTIONS_MOST = 2400, 850, 700
NO_DICE = "▫️ ▫️"


@dataclass(frozen=True)
class TablePosts:
    """What the table and all its cups have in common is worked out once."""

    reader: Reader
    """The whole channel."""
    dice: DiceEmojis

    def table(self, hand: Hand | None, notice: str, in_voice: Sequence[int]) -> Post:
        """Only a game in play has a hand. `in_voice` are the accounts in its voice channel that have no seat."""
        reader, table, words = self.reader, self.reader.table, self.reader.words
        overview, line = self._overview, self._write(telling.line(reader))
        if hand:
            body = lines(self._places(overview), self._write(overview.footnote))
            post = Post(
                lines(self._hand(hand, "##"), f"### {line}"), dotted(overview.title, overview.subtitle), body
            )
        elif table.phase is Phase.LOBBY:
            post = self._lobby(line, in_voice)
        elif table.phase is Phase.FINISHED:
            rematch = (
                (words("table.rematch_seats"), ": ", reader.names(table.ready())) if table.ready() else ""
            )
            post = Post(f"## {line}", body=self._ranking(overview), footer=self._write(rematch), colour=GOLD)
        else:
            why = dotted(words(f"table.closed.{table.closing}"), words("table.closed.again"))
            post = Post(lines(f"### {line}", small(why)), body=self._ranking(overview), colour=GREY)
        return replace(post, headline=lines(self._news, notice, post.headline), sections=self._tonight())

    def cup(self, owner: Reader, hand: Hand, holder: PlayerId | None, notice: str) -> Post:
        """Without a holder it is on a shared phone, and covered."""
        words, overview = owner.words, self._overview
        on_turn = holder is not None and holder == id_of(owner.view.on_turn) and not owner.table.clock.paused
        whose = words.text("screen.cup.of", name=owner.name(holder)) if holder and owner.shares_phone else ""
        return Post(
            lines(
                self._news,
                notice,
                self._write(whose),
                self._hand(hand, "#") if holder else words("screen.cup.pass_the_phone"),
                f"### {'👉 ' if on_turn else ''}{self._write(telling.line(owner))}",
            ),
            dotted(overview.title, overview.subtitle),
            self._dice_left,
            colour=GOLD if on_turn else FELT,
        )

    def call(self) -> Post:
        """What stands there while an ending's picture is on its way."""
        said = []
        for ended, told in self._told_endings:
            suspense = lines(f"### {self._write(told.cry)}", self._write(told.suspense))
            said.append(suspense if told.cry else self._ending(ended, told).headline)
        return Post(lines(*said))

    def endings(self, *, pictured: bool) -> Post:
        """Without a picture, for whatever reason, the dice are listed in text."""
        posts = [self._ending(ended, told) for ended, told in self._told_endings]
        card = Post() if pictured else next((post for post in reversed(posts) if post.has_card), Post())
        return replace(
            card, headline=lines(*(p.headline for p in posts)), footer=lines(*(p.footer for p in posts))
        )

    @cached_property
    def _told_endings(self) -> list[tuple[Ending, ToldEnding]]:
        return [(ended, telling.ending(self.reader, ended)) for ended in self.reader.table.ended.events]

    def _ending(self, ended: Ending, told: ToldEnding) -> Post:
        verdict = markdown_lines(told.verdict, self.dice)
        if isinstance(ended, Won):
            return Post(f"## {verdict}", body=self._ranking(told.overview), colour=GOLD)
        rows = (self._row(self._dice(place), p, place.detail) for p, place in told.overview.places.items())
        footer = fit(map(self._write, told.background), LIST_MOST)
        colour = GREY if isinstance(ended, RoundVoid) else FELT
        return Post(verdict, told.overview.title, fit(rows, PLAYERS_MOST), footer=footer, colour=colour)

    def _lobby(self, line: str, in_voice: Sequence[int]) -> Post:
        reader, table, words = self.reader, self.reader.table, self.reader.words
        mentions = fit(map(mention, in_voice), MENTIONS_MOST, " ")
        seats = []
        for number, person in enumerate(table.seated, 1):
            roles = {
                "host": person.id == table.host,
                "guest": person.guest,
                "visitor": person.visitor,
                "opens": person.id == table.choices.opener,
                "counts_points": person.points and not words.points,
            }
            held = (words(f"table.lobby.{role}") for role, holds in roles.items() if holds)
            seats.append(self._row(f"`{number}`", person.id, *held, self._marks(person.id)))
        return Post(
            lines(words("table.lobby.in_voice", names=mentions) if in_voice else "", f"### {line}"),
            words("table.lobby.title", count=len(table.seats)),
            fit(seats, PLAYERS_MOST),
            footer=lines(*map(self._write, telling.summary(reader))),
        )

    @cached_property
    def _overview(self) -> Overview:
        return telling.overview(self.reader)

    @cached_property
    def _dice_left(self) -> str:
        places = self._overview.places.items()
        left = ((self.reader.name(p), f"\u00a0**{place.covered}**") for p, place in places if place.covered)
        return self._write(joined(left))

    @cached_property
    def _news(self) -> str:
        """Under the clock, which the chat can only give as a line."""
        table, words = self.reader.table, self.reader.words
        stopped = table.phase is Phase.PLAYING and (table.clock.paused or table.clock.asleep)
        moment = table.closes_at(self.reader.view.settings.timers) if stopped else table.clock.deadline
        clock = (
            words("table.closes" if stopped else "table.deadline", when=countdown(moment)) if moment else ""
        )
        told = news(self.reader, self._overview.news)
        quoted = (Line(("> ", line.text)) if line.rank is Rank.SIPS else line for line in told)
        return lines(small(clock), markdown_lines(quoted, self.dice))

    def _hand(self, hand: Hand, heading: str) -> str:
        dice = joined((heading, *hand.dice, hand.value), " ") if hand.dice else ""
        return markdown_lines(
            [Line(dice), Line(hand.reading), *(Line(n, small=True) for n in hand.notes)], self.dice
        )

    def _places(self, overview: Overview) -> str:
        on_turn, rows = id_of(self.reader.view.on_turn), []
        for player, place in overview.places.items():
            if place.tone == "out":
                rows.append(f"{self._dice(place)}\u2002~~{self._write(self.reader.name(player))}~~")
            else:
                rows.append(
                    self._row(
                        self._dice(place),
                        player,
                        place.detail,
                        self._marks(player),
                        on_turn=player == on_turn,
                    )
                )
        return fit(rows, PLAYERS_MOST)

    def _ranking(self, overview: Overview) -> str:
        return lines(
            *(self._row(self._write(place.value), player) for player, place in overview.places.items())
        )

    def _row(self, lead: str, player: PlayerId, *more: Text, on_turn: bool = False) -> str:
        name = self._write(self.reader.name(player))
        return f"{lead}\u2002{dotted(f'**{name}** 👈' if on_turn else name, *map(self._write, more))}"

    def _dice(self, place: Place) -> str:
        if place.dice:
            return self._write(joined(place.dice, " "))
        return f"`{'●' * place.covered}{'○' * place.lost}`" if place.covered or place.lost else NO_DICE

    def _marks(self, player: PlayerId) -> str:
        seat, person, words = (
            self.reader.table.seat(player),
            self.reader.table.people[player],
            self.reader.words,
        )
        if seat and seat.away:
            return words("table.be_right_back" if seat.away is Absence.BE_RIGHT_BACK else "table.away")
        return words(f"table.level.{person.level}") if person.computer else ""

    def _tonight(self) -> tuple[Section, ...]:
        reader, table = self.reader, self.reader.table
        players = sorted(
            filter(table.evening.totals.get, table.people), key=lambda p: -table.evening.totals[p]
        )
        entries = (
            f"{self._write(reader.name(p))} **{total(table.taken(p), reader.words)}**" for p in players
        )
        return (Section(reader.words("table.tonight"), fit(entries, LIST_MOST, " · ")),) if players else ()

    def _write(self, text: Text) -> str:
        return markdown(text, self.dice)
