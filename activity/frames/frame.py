"""What a page is sent: the told table (`render.table.told`), and controls that carry the order to send back.

So the page knows no game. `page/types.js` describes the same values.
"""

from collections.abc import Sequence
from typing import Any

from msgspec import Struct

from core.events import Event
from core.moves import PlayerId
from render.spans import Die, Text
from render.table.drinks import Drink
from render.table.told import Card, Hint, Landing, Line, Place, Plaque, Rung

Order = dict[str, Any]
"""A player's command, as the page sends it. See `activity.frames.orders`."""


class Compact(Struct, omit_defaults=True):
    """A field that has its default is not sent."""


class Choices(Compact):
    """A second tap picks one of these, which fills in one field of the order."""

    name: str
    title: Text
    order: Order
    field: str
    options: list[tuple[int | str | None, str]]


class Question(Compact):
    text: Text
    answers: "list[Button]"


class Button(Compact):
    key: str
    label: Text
    order: Order | None = None
    """A button without an order or another action is disabled."""
    tone: str = ""
    name: str = ""
    """For a screen reader, where the label is partly a picture."""
    choices: Choices | None = None
    question: Question | None = None
    """Asked first. The page then sends the answer's order."""
    stays: bool = False
    """Whether the panel that it is in stays open."""
    panel: str = ""
    link: str = ""
    download: bool = False
    """In place of an order, it opens a panel or a new tab, or gets the viewer's data."""


class Showing(Compact):
    """An ending, on the timeline of `core.table.pause`."""

    verdict: list[Line]
    verdict_at: float
    lifts: Sequence[tuple[PlayerId, int, float]] = ()
    """The cups in order, each with the count that it brings the table to, and its moment."""
    counted: Plaque | None = None


class DieInHand(Compact):
    die: Die
    order: Order | None = None
    caption: Text = ""
    throw: int = 0
    """It tumbles when this changes."""


class Hand(Compact):
    """The dice and buttons in front of the viewer. A phone that is shared with guests has several."""

    player: PlayerId = ""
    dice: list[DieInHand] = []
    secret: bool = False
    note: Text = ""
    rows: list[list[Button]] = []
    pointing: dict[PlayerId, Order] = {}
    """The seats that can be tapped."""
    last_throw: Landing | None = None
    throw: str = ""
    """The key of the button that a swipe or a shake presses."""
    aside: Button | None = None
    """In a corner of the tray."""
    hints: Sequence[Hint] = ()


class Seat(Compact):
    id: PlayerId
    name: str
    colour: str
    place: Place
    avatar: str | None = None
    marks: list[tuple[str, str]] = []
    """Each an emoji and what it means."""
    away: bool = False
    crowned: bool = False
    total: str = ""
    fresh: str = ""
    """The sips of the last move."""


class TableFrame(Compact):
    """The same for all who read one language."""

    game: str
    title: str
    phase: str
    endings: int
    """How many the table has had."""
    moves: int
    stamp: int
    seats: list[Seat]
    plaque: Plaque
    history: Sequence[Text]
    news: list[Line]
    showing: Showing | None = None
    turn: PlayerId | None = None
    clock: tuple[float, float] | None = None
    """When the turn ends, and how many seconds it has in all."""


class Field(Compact):
    key: str
    label: str
    help: str
    value: bool | int | str
    options: list[tuple[bool | int | str, str]] = []
    span: tuple[int, int] | None = None
    """For a number with too many values to list. With neither, it is text."""


class Share(Compact):
    link: str
    """Without a QR code, this says why there is no link."""
    qr_code: str = ""


class Standing(Compact):
    rank: str
    name: str
    value: Text
    detail: Text = ""
    marked: bool = False


class Entry(Compact):
    """A line to type a name in, which then goes with the order."""

    label: str
    submit: str
    order: Order


class Section(Compact):
    """A part of a panel, such as a page of settings. One that has a title can be folded."""

    title: str = ""
    buttons: list[Button] = []
    fields: list[Field] = []
    order: Order | None = None
    """Sent with the new value when a field changes."""
    lines: list[Line] = []
    share: Share | None = None
    ranking: list[Standing] = []
    entry: Entry | None = None
    cards: Sequence[Card] = ()
    ladder: Sequence[Rung] = ()
    picture: str = ""
    """The address from which the page gets it, with its session."""


class Finisher(Compact):
    """A player on the podium. Those who tie have the same rank."""

    rank: int
    name: str
    colour: str
    avatar: str | None
    feat: str = ""


class Prize(Compact):
    emoji: str
    title: str
    name: str
    reason: str


class Finale(Compact):
    """In place of the seats, when a game is won or the table has closed."""

    podium: list[Finisher]
    others: Text
    awards: list[Prize]


class Sidebar(Compact):
    """Beside the table on a television, and on the page of a party's admin."""

    share: Share | None = None
    totals: list[Standing] = []
    buttons: list[Button] = []


class ViewerFrame(Compact):
    """For one viewer. Their dice are here and nowhere else."""

    seats: Sequence[PlayerId]
    line: Text
    hands: list[Hand]
    notice: Text = ""
    on_turn: bool = False
    prompts: list[Button] = []
    menu: list[Button] = []
    panels: list[str] = []
    """The panels that the menu can open."""
    panel: str | None = None
    """The open panel. `sections` holds only its contents, since panels are large."""
    sections: list[Section] = []
    claim: Question | None = None
    drinks: list[Drink] = []
    finale: Finale | None = None
    reactions: dict[str, str] = {}
    """The reactions that this viewer can give: each emoji by its name."""
    sidebar: Sidebar | None = None
    television: bool = False
    sounds_for_the_room: bool = False
    hears_elsewhere: bool = False
    """They hear the table in voice or from a television, so the page is silent unless they ask."""


class PageSound(Compact):
    address: str
    volume: float
    when: str
    """`now`, `verdict`, or `after` the pause."""


class Reaction(Compact):
    player: PlayerId
    emoji: str
    when: str = "now"


class Moments(Compact):
    """What has happened since a page's last frame, and is not part of the table."""

    sounds: list[PageSound] = []
    reactions: list[Reaction] = []
    events: list[Event] = []
