"""The podium and the awards: of a game that is won, or of the evening at a table that has closed."""

from activity.frames.frame import Finale, Finisher, Prize
from activity.frames.table import colour_of
from activity.panels.looking_back import story_of
from activity.panels.panel import Context
from core.moves import PlayerId
from core.stats.evening import Evening
from core.table.table import Phase
from core.table.view import TableView
from render.charts.honours import EMOJI
from render.charts.recap import award_reasons
from render.games import PRESENTATIONS
from render.spans import Name, first_few
from render.text.names import labels_of
from render.text.stats.figures import masked
from render.words import Words

ON_PODIUM, MOST_AWARDS, OTHERS_LETTERS = 3, 3, 44


async def finale(context: Context, view: TableView) -> Finale | None:
    table, words, watchers = view.table, context.words, context.services.watchers
    only_game = table.play.game_id if table.phase is Phase.FINISHED else None
    story = await story_of(context.services, view, only_game)
    if not (story and (ranked := _ranked(view, story, words))):
        return None
    # The table shows who has won its game. The rest is a recap, in which someone who hides is anonymous.
    anonymous = {player: masked(person, words) for player, person in story.people.items()}
    people = story.people if view.game and view.game.result else anonymous
    names, seats = labels_of(people.values()), [seat.player for seat in table.seats]

    def finisher(rank: int, player: PlayerId, feat: str) -> Finisher:
        person = people[player]
        avatar = watchers.avatar_address(person.member) if person.member and not person.guest else None
        return Finisher(rank, names[player], colour_of((*seats, player).index(player)), avatar, feat)

    honoured = labels_of(anonymous.values())
    prizes = [
        Prize(
            EMOJI[award.honour], words(f"stats.awards.{award.honour}.title"), honoured[award.player], reason
        )
        for award, reason in award_reasons(story, words).items()
    ]
    others = first_few(
        ((f"{rank}. ", Name(names[player])) for rank, player, _ in ranked[ON_PODIUM:]), OTHERS_LETTERS
    )
    return Finale([finisher(*each) for each in ranked[:ON_PODIUM]], others, prizes[:MOST_AWARDS])


def _ranked(view: TableView, story: Evening, words: Words) -> list[tuple[int, PlayerId, str]]:
    """Each player's rank, id and feat. Without a won game it ranks the evening, by the table's game if it can."""
    if won := view.game and view.game.result:
        return [(place, player, "") for place, player in zip(won.places, won.order, strict=True)]
    for kind in sorted(story.games, key=lambda kind: kind != view.table.kind):
        if (part := PRESENTATIONS[kind].recap) and (winners := part.winners(story.games[kind], words)):
            feats = [feat for _, feat in winners]
            return [(feats.index(feat) + 1, player, feat) for player, feat in winners]
    return []
