"""A message, before it is any platform's: a headline to glance at, and a card with the details."""

from dataclasses import dataclass

from render.pictures.picture import Picture

FELT = 0x1F7A54
GOLD = 0xF2C14E
GREY = 0x6D7480

SECTION_LIMIT = 1024


@dataclass(frozen=True, slots=True)
class Section:
    title: str
    text: str
    inline: bool = False


@dataclass(frozen=True, slots=True)
class Post:
    headline: str = ""
    title: str = ""
    body: str = ""
    sections: tuple[Section, ...] = ()
    footer: str = ""
    colour: int = FELT
    picture: Picture | None = None

    @property
    def has_card(self) -> bool:
        return bool(self.title or self.body or self.sections)
