"""The 100 man: who reigns, and who did before."""

from collections.abc import Sequence
from datetime import timedelta

from babel.dates import format_timedelta

from core.stats.reports import Reign
from render.post import GOLD, SECTION_LIMIT, Post, Section
from render.text.markup import countdown, dotted, fit, lines, plain
from render.text.sips import amount
from render.words import Words


def reigns_post(present: Reign | None, earlier: Sequence[Reign], words: Words) -> Post:
    listed = fit((_earlier(reign, words) for reign in earlier), SECTION_LIMIT)
    return Post(
        title=words("hundred_man.title"),
        body=_present(present, words) if present else words("hundred_man.nobody"),
        sections=(Section(words("hundred_man.earlier"), listed),) if earlier else (),
        colour=GOLD,
    )


def admin_post(present: Reign | None, role: int | None, trouble: str, words: Words, notice: str = "") -> Post:
    holder = _who_reigns(present, words) if present else words("hundred_man.nobody")
    badge = words("hundred_man.role.none")
    if role:
        badge = words("hundred_man.role.follows", role=role_mention(role))
    post = Post(title=words("hundred_man.admin.title"), body=lines(holder, badge, trouble), colour=GOLD)
    return post.with_notice(notice)


def role_mention(role: int) -> str:
    return f"<@&{role}>"


def since(reign: Reign, words: Words) -> str:
    """How and when it began, by each reader's own clock."""
    key = "hundred_man.since_thrown" if reign.thrown else "hundred_man.since_handed"
    return words(key, date=f"<t:{round(reign.began_at)}:f>", ago=countdown(reign.began_at))


def _who_reigns(reign: Reign, words: Words) -> str:
    return words("hundred_man.reigns", name=plain(reign.holder.name))


def _present(reign: Reign, words: Words) -> str:
    taken = words("hundred_man.taken", amount=amount(reign.sips, reign.holder, words))
    return lines(_who_reigns(reign, words), since(reign, words), taken)


def _earlier(reign: Reign, words: Words) -> str:
    lasted = timedelta(seconds=max(1, (reign.ended_at or reign.began_at) - reign.began_at))
    return dotted(
        f"<t:{round(reign.began_at)}:d> **{plain(reign.holder.name)}**",
        format_timedelta(lasted, threshold=1, format="short", locale=words.locale),
        amount(reign.sips, reign.holder, words),
    )
