"""A page's buttons: those for a table's controls, those that ask first, and those that turn a panel's pages."""

from collections.abc import Iterable

from activity.frames.frame import Button, Choices, Order, Question
from activity.frames.orders import order_for
from render.spans import Text
from render.table.questions import question_for
from render.table.reader import Reader
from render.table.told import Control


def buttons(reader: Reader, controls: Iterable[Control]) -> list[Button]:
    return [_button(reader, control) for control in controls]


def _button(reader: Reader, control: Control) -> Button:
    order, is_bid = order_for(control.command), control.tone == "bid"
    button = Button(
        control.key, control.brief or control.label, None, control.tone, control.label if is_bid else ""
    )
    if choices := control.choices:
        options = [(option.value, option.label) for option in choices.options]
        button.choices = Choices(choices.name or control.label, choices.title, order, choices.field, options)
    if control.usable and (is_bid or not choices):
        button.order = order
        if reader.personal and (question := question_for(control.command, reader.personal, reader.words)):
            answers = [
                Button(each.key, each.label, order_for(each.command), each.tone) for each in question.answers
            ]
            button.question = Question(question.text, answers)
    return button


def asking_first(key: str, label: str, order: Order, question: Text, tone: str = "") -> Button:
    return Button(
        key, label, order, tone, question=Question(question, [Button("yes", label, order, "danger")])
    )


def paging(panel: str, page: int, pages: int) -> list[Button]:
    """On the first or last page, a button is disabled and keeps its place."""

    def to(key: str, sign: str, number: int) -> Button:
        order = {"do": "look", "panel": panel, "changes": {"page": number}}
        return Button(key, sign, order if 1 <= number <= pages else None, stays=True)

    where = Button("page", f"{page} / {pages}", tone="label")
    return [to("previous", "◀", page - 1), where, to("next", "▶", page + 1)] if pages > 1 else []


def nearest_page(wanted: int, pages: int) -> int:
    return min(max(1, wanted), pages)
