"""Each limit lets its largest value through and refuses the next."""

import pytest

from tests.wire.standin.limits import LAYOUT_FLAG, violations


def button(custom_id="a", label="A"):
    return {"type": 2, "style": 1, "custom_id": custom_id, "label": label}


def row(*components):
    return {"type": 1, "components": list(components)}


def rows(*components):
    return {"components": [row(component) for component in components]}


def select(*options, **fields):
    return rows({"type": 3, "custom_id": "s", "options": list(options), **fields})


def option(value="a", **fields):
    return {"label": "A", "value": value, **fields}


def layout(*components):
    return {"flags": LAYOUT_FLAG, "components": list(components)}


def text(length=1):
    return {"type": 10, "content": "x" * length}


def field(custom_id="f", label="F", **fields):
    return {"type": 18, "label": label, "component": {"type": 4, "custom_id": custom_id, **fields}}


def modal(*fields, title="T"):
    return {"type": 9, "data": {"custom_id": "m", "title": title, "components": list(fields)}}


def command(name="dudo", **fields):
    return {"name": name, "description": "Call", **fields}


LIMITS = {
    "content": (2000, lambda n: {"content": "x" * n}),
    "callback content": (2000, lambda n: {"type": 4, "data": {"content": "x" * n}}),
    "embeds": (10, lambda n: {"embeds": [{"title": "x"}] * n}),
    "embed title": (256, lambda n: {"embeds": [{"title": "x" * n}]}),
    "embed author": (256, lambda n: {"embeds": [{"author": {"name": "x" * n}}]}),
    "embed footer": (2048, lambda n: {"embeds": [{"footer": {"text": "x" * n}}]}),
    "embed description": (4096, lambda n: {"embeds": [{"description": "x" * n}]}),
    "embed total": (6000, lambda n: {"embeds": [{"description": "x" * k} for k in (3000, n - 3000)]}),
    "fields": (25, lambda n: {"embeds": [{"fields": [{"name": "x", "value": "x"}] * n}]}),
    "field value": (1024, lambda n: {"embeds": [{"fields": [{"name": "x", "value": "x" * n}]}]}),
    "attachments": (10, lambda n: {"attachments": [{"id": i} for i in range(n)]}),
    "alt text": (1024, lambda n: {"attachments": [{"id": 0, "description": "x" * n}]}),
    "rows": (5, lambda n: rows(*(button(str(i)) for i in range(n)))),
    "buttons": (5, lambda n: {"components": [row(*(button(str(i)) for i in range(n)))]}),
    "custom_id": (100, lambda n: rows(button("x" * n))),
    "label": (80, lambda n: rows(button(label="x" * n))),
    "options": (25, lambda n: select(*(option(str(i)) for i in range(n)))),
    "option description": (100, lambda n: select(option(description="x" * n))),
    "placeholder": (150, lambda n: select(option(), placeholder="x" * n)),
    "layout components": (40, lambda n: layout({"type": 17, "components": [text()] * (n - 1)})),
    "layout text": (4000, lambda n: layout(text(2000), text(n - 2000))),
    "section": (3, lambda n: layout({"type": 9, "components": [text()] * n, "accessory": button()})),
    "gallery": (10, lambda n: layout({"type": 12, "items": [{}] * n})),
    "modal title": (45, lambda n: modal(field(), title="x" * n)),
    "modal fields": (5, lambda n: modal(*(field(str(i)) for i in range(n)))),
    "modal label": (45, lambda n: modal(field(label="x" * n))),
    "modal placeholder": (100, lambda n: modal(field(placeholder="x" * n))),
    "commands": (100, lambda n: [command(f"c{i}") for i in range(n)]),
    "command name": (32, lambda n: [command("x" * n)]),
    "Dutch description": (100, lambda n: [command(description_localizations={"nl": "x" * n})]),
    "command options": (25, lambda n: [command(options=[command(f"o{i}") for i in range(n)])]),
}

MISSHAPEN = {
    "empty message": {"content": " "},
    "unknown key": {"content": "x", "embed": {}},
    "appears 2 times": rows(button(), button()),
    "has content": {**layout(text()), "content": "x"},
    "needs the layout flag": {"components": [text()]},
    "components in a row": {"components": [row(button(), {"type": 5, "custom_id": "who"})]},
    "default options": select(option("a", default=True), option("b", default=True)),
    "invalid name": [command(name_localizations={"nl": "Ik geloof u ni"})],
    "unknown locale": [command(name_localizations={"nl-BE": "bod"})],
    "nl name 'bod'": [command("bid", name_localizations={"nl": "bod"}), command("bod")],
    "required option": [command(options=[command("a"), command("b", required=True)])],
}


@pytest.mark.parametrize(("most", "build"), LIMITS.values(), ids=LIMITS)
def test_a_limit_is_exact(most, build):
    assert violations(build(most)) == []
    assert len(violations(build(most + 1))) == 1


@pytest.mark.parametrize(("cause", "payload"), MISSHAPEN.items(), ids=MISSHAPEN)
def test_a_misshapen_payload_is_named(cause, payload):
    (violation,) = violations(payload)
    assert cause in violation


def test_an_edit_or_a_deferral_may_be_empty():
    assert violations({"components": []}, edit=True) == []
    assert violations({"type": 7, "data": {"components": []}}) == []
    assert violations({"type": 6}) == []
