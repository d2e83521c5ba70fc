"""Who plays: members, visitors, their guests and computers."""

from typing import NamedTuple

from msgspec import Struct

from core.moves import PlayerId


def is_visitor(user: int | None) -> bool:
    """A visitor's account is made here, and is negative so that it can never be a member's."""
    return user is not None and user < 0


class Person(Struct, frozen=True, omit_defaults=True):
    """A member, a visitor, a guest of either or a computer, as one server knows them."""

    id: PlayerId
    name: str
    user: int | None = None
    """The account that presses for them; a computer has none."""
    guest: bool = False
    level: str | None = None
    """How well a computer plays."""
    points: bool = False
    """They count points instead of drinking."""
    limit: int = 0
    """The sips in an evening at which they want to be told; 0 for none."""
    ping: bool = False
    """They want a ping when their turn comes."""
    hidden: bool = False
    """They stay off the leaderboards."""
    asks_for_cup: bool = False
    """They see their dice only when they ask, and are not dealt a cup each round."""
    limit_told_until: float | None = None
    """The end of the evening in which they last heard that they had reached their limit."""
    off_boards: bool = False
    """An admin has taken them off the leaderboards."""

    @property
    def on_boards(self) -> bool:
        return not (self.hidden or self.off_boards)

    @property
    def visitor(self) -> bool:
        return is_visitor(self.user) and not self.guest

    @property
    def member(self) -> int | None:
        """The account that presses for them, if that is a member's."""
        return None if is_visitor(self.user) else self.user

    @property
    def computer(self) -> bool:
        return self.level is not None


class Taken(NamedTuple):
    """What a player has been given this evening, each amount in the unit that it fell in."""

    sips: int = 0
    points: int = 0


def id_of(person: Person | None) -> PlayerId | None:
    return person.id if person else None
