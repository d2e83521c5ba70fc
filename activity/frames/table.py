"""The part of a frame that everyone at a table gets. It is laid out from the public view alone."""

from collections.abc import Callable

from activity.frames.frame import Seat, Showing, TableFrame
from core.moves import PlayerId
from core.table.pause import EndingPause
from core.table.people import id_of
from core.table.table import Phase
from render.pictures.theme import seat_colour
from render.table import telling
from render.table.news import news
from render.table.reader import Reader
from render.table.told import Line, Overview, Place, Plaque, ToldEnding
from render.words import Words

AvatarOf = Callable[[int], str | None]


def table_frame(reader: Reader, avatar_of: AvatarOf) -> TableFrame:
    view, table, timers = reader.view, reader.table, reader.view.settings.timers
    if pause := table.ended.pause:  # The table may have gone on to another game, with other players.
        told = telling.on_screen(reader)
        kind, players, overview = table.ended.kind, table.ended.players, told.overview
        lines, showing, turn = [], _showing(told, pause), None
    else:
        kind = table.kind
        players = tuple(seat.player for seat in table.seats)
        overview = telling.overview(reader)
        summary = telling.summary(reader) if table.phase is Phase.LOBBY else ()
        lines, showing, turn = [*map(Line, summary), *news(reader, overview.news)], None, view.on_turn
    seat = turn and table.seat(turn.id)
    turn_seconds = timers.for_a_turn(away=bool(seat and seat.away))
    return TableFrame(
        game=reader.words(f"{kind}.name"),
        title=overview.title,
        phase=Phase.PLAYING if showing else table.phase,
        endings=table.ended.number,
        moves=table.play.moves,
        stamp=table.stamp,
        seats=[_seat(reader, player, number, overview, avatar_of) for number, player in enumerate(players)],
        plaque=overview.plaque,
        history=overview.history,
        news=lines,
        showing=showing,
        turn=id_of(turn),
        clock=(table.clock.deadline, turn_seconds) if table.clock.deadline else None,
    )


def _showing(told: ToldEnding, pause: EndingPause) -> Showing:
    lifts = [
        (player, count, pause.lifts_at(cup, len(told.lifts)))
        for cup, (player, count) in enumerate(told.lifts)
    ]
    return Showing(list(told.verdict), pause.lifted_at, lifts, told.counted)


def _seat(reader: Reader, player: PlayerId, number: int, overview: Overview, avatar_of: AvatarOf) -> Seat:
    view, table, words = reader.view, reader.table, reader.words
    person = table.people[player]
    seat = table.seat(player)
    between_games = not (overview.title or table.closing)
    away = bool(seat and seat.away)
    marks = {
        ("💤", words("live.away")): away,
        ("🤖", words(f"table.level.{person.level}") if person.computer else ""): person.computer,
        ("⭐", words("table.lobby.host")): player == table.host and between_games,
        ("👉", words("table.lobby.opens")): player == table.choices.opener and between_games,
    }
    fallen = sum(sips.count for sips in overview.sips if sips.player == player)
    # Sips, and then points: a player who has switched has some of both.
    amounts = zip((False, True), () if person.computer else table.taken(player), strict=False)
    empty_place = Place(tone="idle" if overview.places and not between_games else "")
    return Seat(
        id=player,
        name=reader.labels[player],
        colour=colour_of(number),
        place=overview.places.get(player) or empty_place,
        avatar=avatar_of(person.member) if person.member and not person.guest else None,
        marks=[mark for mark, holds in marks.items() if holds],
        away=away,
        crowned=view.kind.plays_for_title and id_of(view.hundred_man) == player,
        total=" ".join(
            Words(words.language, points)("live.total", count=count) for points, count in amounts if count
        ),
        fresh=reader.words_for(player)("live.fresh", count=fallen) if fallen else "",
    )


def colour_of(seat: int) -> str:
    return "#{:02x}{:02x}{:02x}".format(*seat_colour(seat))


def empty_table(words: Words) -> TableFrame:
    """For a channel without a table."""
    return TableFrame(
        game="Dobbeltafel",
        title="",
        phase=Phase.CLOSED,
        endings=0,
        moves=0,
        stamp=0,
        seats=[],
        plaque=Plaque(words("live.no_table"), "🎲"),
        history=(),
        news=[],
    )
