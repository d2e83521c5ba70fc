import pytest

from core.table.names import is_blank, told_apart


@pytest.mark.parametrize(
    ("names", "shown"),
    [
        (["Sam", "Eva", "Sam", "Sam"], ["Sam", "Eva", "Sam 2", "Sam 3"]),
        (["Sam", "Sam", "Sam 2"], ["Sam", "Sam 3", "Sam 2"]),
        (["Sam", "ＳＡＭ", "sam🔥"], ["Sam", "ＳＡＭ 2", "sam🔥 3"]),
        (["🔥", "🐒", "🔥"], ["🔥", "🐒", "🔥 2"]),
        (["Alexander de Grote"] * 2, ["Alexander de Grote", "Alexander… 2"]),
    ],
)
def test_namesakes_are_numbered(names, shown):
    assert list(told_apart(dict(enumerate(names))).values()) == shown


def test_a_name_that_draws_nothing_is_blank():
    assert all(map(is_blank, ["", "\u3164", "\u2800 \uffa0", "\u200b\u0301"]))
    assert not any(map(is_blank, [".", "🐒", "李", "\u3164a"]))
