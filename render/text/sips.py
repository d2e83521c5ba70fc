"""Sips, or points for those who do not drink."""

from core.people import Person
from render.words import Words


def words_for(person: Person, words: Words) -> Words:
    """The words for what this person is given."""
    return Words(words.language, True) if person.points or person.computer else words


def amount(count: int, person: Person, words: Words) -> str:
    return words_for(person, words)("table.amount", count=count)
