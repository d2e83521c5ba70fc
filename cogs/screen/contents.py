"""What a planned message is about, and how that becomes a `Message` when its request is due."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from cogs.messages.components import disabled
from cogs.messages.message import Message
from cogs.screen.composer import Composer, CupChoices
from cogs.table.contents.rows import my_dice_button
from core.dealer.dealer import Dealer
from core.table.actor import Actor
from core.table.people import Person
from core.table.view import TableView
from render.pictures.picture import Picture
from render.post import Post
from render.table.reader import table_words
from render.text.markup import lines, mention, plain, small
from render.words import Words

MOST_INVITED = 25


@dataclass(frozen=True, slots=True)
class TableMessage:
    view: TableView
    news: tuple[str, ...]
    disabled: bool


@dataclass(frozen=True, slots=True)
class CallMessage:
    """A round has ended, and the verdict is yet to come."""

    view: TableView
    keeps_buttons: bool = False
    """They stay where they were, disabled."""


@dataclass(frozen=True, slots=True)
class EndingMessage:
    view: TableView
    pictures: Sequence[Picture]
    pausing: bool


@dataclass(frozen=True, slots=True)
class CupMessage:
    view: TableView
    actor: Actor
    language: str
    choices: CupChoices
    news: tuple[str, ...]
    disabled: bool


@dataclass(frozen=True, slots=True)
class ExpiredCup:
    """It cannot be kept current any longer, so it shows nothing that could grow old."""

    table: int
    language: str


@dataclass(frozen=True, slots=True)
class PingMessage:
    view: TableView
    person: Person
    slow: bool


@dataclass(frozen=True, slots=True)
class OfferMessage:
    view: TableView
    users: tuple[int, ...]


Content = TableMessage | CallMessage | EndingMessage | CupMessage | ExpiredCup | PingMessage | OfferMessage


def compose(composer: Composer, dealer: Dealer, content: Content, shown: Message | None) -> Message:
    """`shown` is what the message holds now."""
    match content:
        case TableMessage(view):
            return _disabled_if(content.disabled, composer.table(view, lines(*content.news)))
        case CallMessage(view):
            return Message(
                composer.call(view), disabled(shown.rows) if shown and content.keeps_buttons else ()
            )
        case EndingMessage(view):
            return composer.ending(view, content.pictures, pausing=content.pausing)
        case CupMessage(view):
            personal = dealer.view_for(view.table.channel, content.actor, view.table.id)
            view = dealer.view(view.table.channel) or view
            words = Words(content.language, view.counts_points)
            return _disabled_if(
                content.disabled, composer.cup(view, personal, content.choices, words, lines(*content.news))
            )
        case ExpiredCup(table):
            return _expired_cup(table, Words(content.language))
        case PingMessage(view):
            return _ping(view, content.person, content.slow)
        case OfferMessage(view, users):
            words, pinged = table_words(view), users[:MOST_INVITED]
            who, game = " ".join(map(mention, pinged)), words(f"{view.table.kind}.name")
            return Message(Post(words("voice.offer.text", who=who, game=game)), pings=pinged)


def _disabled_if(condition: bool, message: Message) -> Message:
    return replace(message, rows=disabled(message.rows)) if condition else message


def _expired_cup(table: int, words: Words) -> Message:
    return Message(Post(small(words("screen.cup.expired"))), [[my_dice_button(words, table)]])


def _ping(view: TableView, person: Person, slow: bool) -> Message:
    assert person.user is not None
    key = f"table.nudge.{'slow' if slow else 'turn'}{'_guest' if person.guest else ''}"
    text = table_words(view)(key, mention=mention(person.user), name=plain(view.table.names[person.id]))
    return Message(Post(text), pings=[person.user])
