"""Who is at the table and how to speak of them."""

from collections.abc import Collection, Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from typing import Any

from core.events import Sips
from core.moves import PlayerId
from core.table.names import told_apart
from render.sound.cue import Cue, Effect, Line, Sound
from render.sound.speech.names import LONGEST, emoji_in, spoken_name
from render.words import Words


@dataclass(frozen=True, slots=True)
class Announcer:
    words: Words
    names: Mapping[PlayerId, str]
    """In seat order. Whoever is missing goes by their id, as in a record."""
    counting_points: Collection[PlayerId] = ()
    computers: Collection[PlayerId] = ()
    named_on_turn: PlayerId | None = None
    """The player whose turn was announced before this move."""

    def say(self, key: str, *players: PlayerId, fleeting: bool = False, **values: Any) -> Line:
        values = {"name": self.words.all_of(map(self.name, players)), "count": len(players), **values}
        return Line(self.words(f"speech.{key}", **values), self.words.language, fleeting)

    def played(self, player: PlayerId, dice: str) -> Line:
        """A bid or a throw, with the player's name unless it was just said for their turn."""
        key = "played" if player == self.named_on_turn else "played_by"
        return self.say(key, player, dice=dice, fleeting=True)

    def name(self, player: PlayerId) -> str:
        """Names that look different may still sound alike, so they are told apart as they are said."""
        names = {**self.names, player: self.names.get(player, player)}
        said = {
            each: spoken_name(name) or emoji_in(name) or self.words("speech.someone", seat=seat)
            for seat, (each, name) in enumerate(names.items(), 1)
        }
        return told_apart(said, LONGEST)[player]

    def sips(self, given: Iterable[Sips]) -> Iterator[Cue]:
        """One sound and one line for all who get the same."""
        shares: dict[tuple[int, bool], list[PlayerId]] = {}
        for sips in given:
            in_points = self.words.points or sips.player in self.counting_points
            shares.setdefault((sips.count, in_points), []).append(sips.player)
        for (count, in_points), players in shares.items():
            announcer = replace(self, words=self.words.with_points(in_points))
            yield Sound(Effect.POINT if in_points else Effect.SIP)
            yield announcer.say("sips.alone" if len(players) == 1 else "sips.each", *players, count=count)
