from datetime import UTC, datetime

import pytest

from render.text.export import as_text
from render.text.stats import duration, share
from render.text.stats_dates import read_evening
from render.words import Words

SUNDAY_MORNING = datetime(2026, 3, 8, 9, tzinfo=UTC).timestamp()


@pytest.mark.parametrize(
    ("day", "typings"),
    [
        (
            "2026-03-06",
            "2026-03-06|2026/3/6|20260306|6-3|06/03/26|6.3.2026| 6 Maart |6 mrt.|March 6th, 2026|6mar",
        ),
        ("2026-03-06", "friday|Vrijdag|vr|last Friday|afgelopen vrijdagavond|vrijdag 6 maart|2026 March 6"),
        ("2026-03-07", "yesterday|gisteravond|Last night|tonight|zaterdag"),
        ("2026-03-01", "sunday"),
        ("2025-12-31", "31-12|12/31|31 dec"),
        ("None", "|soon|6|31-2|0-0|6-3-1066|1-1-9999|1 2 3 4|٣|²|99999999999999999999"),
    ],
)
def test_an_evening_is_read_as_people_type_it(day, typings):
    for typed in typings.split("|"):
        assert str(read_evening(typed, SUNDAY_MORNING, "Europe/Amsterdam")) == day, typed


def test_a_small_sample_is_a_count():
    assert [share(*each, Words("nl")) for each in ((0, 0), (2, 3), (19, 19), (5, 20))] == [
        "–",
        "2 van 3",
        "19 van 19",
        "25%",
    ]


def test_a_duration_has_its_two_largest_units():
    assert [duration(s, Words()) for s in (59, 60, 3660, 90000)] == ["59 s", "1 min", "1h 1m", "1d 1h"]


def test_a_spreadsheet_takes_no_name_for_anything_but_text():
    for name in ("=1+1", "+31", "-x", "@SUM(A1)", "＝1", "007", "1-2", "1e5", "50%", "TRUE", "#N/A"):
        assert as_text(name) == f"'{name}"
    assert as_text("\t=1\n+1") == "'=1 +1"
    assert [as_text(name) for name in ("Zoë", "2Pac", "a=b", "🐒")] == ["Zoë", "2Pac", "a=b", "🐒"]
