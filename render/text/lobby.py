"""A table before its game, and after its evening."""

from collections.abc import Sequence

from core.moves import PlayerId
from core.perudo.rules import PRESETS
from core.table.view import TableView
from render.post import BODY_LIMIT, GREY, Post
from render.text.markup import dotted, fit, lines, mention, small
from render.text.teller import Teller


def lobby(teller: Teller, in_voice: Sequence[int]) -> Post:
    """`in_voice` are the accounts in the table's voice channel that have no seat yet."""
    table, words = teller.table, teller.words
    game = words(f"{table.kind}.name")
    offer = words("table.lobby.in_voice", names=fit(map(mention, in_voice), 700, " ")) if in_voice else ""
    seats = [teller.line(f"`{n}`", s.player, *_roles(teller, s.player)) for n, s in enumerate(table.seats, 1)]
    return Post(
        lines(words("table.lobby.headline", game=game), offer, teller.status()),
        title=words("table.lobby.title", count=len(table.seats)),
        body=lines(fit(seats, BODY_LIMIT - 900), teller.notes()),
        sections=teller.tonight(),
        footer=_summary(teller),
    )


def closed(teller: Teller, last_word: str = "") -> Post:
    words = teller.words
    why = words(f"table.closed.{teller.table.closing}")
    return Post(
        lines(last_word or words("table.closed.headline"), small(dotted(why, words("table.closed.again")))),
        sections=teller.tonight(),
        colour=GREY,
    )


def preset_in_force(view: TableView) -> str | None:
    for name, values in PRESETS.items():
        if all(view.layers.lookup(key)[0] == value for key, value in values.items()):
            return name
    return None


def _roles(teller: Teller, player: PlayerId) -> tuple[str, ...]:
    table, person = teller.table, teller.table.people[player]
    roles = {
        "host": player == table.host,
        "guest": person.guest,
        "opens": player == table.opener,
        "counts_points": person.points and not teller.words.points,
    }
    return tuple(teller.words(f"table.lobby.{role}") for role, holds in roles.items() if holds)


def _summary(teller: Teller) -> str:
    words, view = teller.words, teller.view
    if view.table.kind != "perudo":
        return words("aapje.summary")
    rules = view.settings.perudo
    return dotted(
        words("perudo.dice_each", count=rules.dice),
        words(f"perudo.preset.{preset_in_force(view) or 'own'}.name"),
        words("perudo.per_die", amount=words("table.amount", count=rules.sips_per_die))
        if rules.sips_per_die
        else "",
    )
