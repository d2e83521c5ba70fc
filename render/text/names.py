"""What people are called in texts, on buttons and in pictures."""

from collections.abc import Iterable

from core.moves import PlayerId
from core.table.names import told_apart
from core.table.people import Person

GUEST_MARK, VISITOR_MARK = "🛋️", "🎫"


def labels_of(people: Iterable[Person]) -> dict[PlayerId, str]:
    """Namesakes are numbered in this order, and guests and visitors are marked. The anonymous stay alike."""
    by_id = {person.id: person for person in people}
    names = told_apart({p.id: p.name for p in by_id.values() if p.user or p.computer})
    return {p.id: names.get(p.id, p.name) + _mark(p) for p in by_id.values()}


def _mark(person: Person) -> str:
    if person.guest and person.user:
        return f" {GUEST_MARK}"
    return f" {VISITOR_MARK}" if person.visitor else ""
