import pytest

from core.games import GAMES
from render.painter import rehearsal
from render.painter.client import PAINTER


@pytest.mark.parametrize("game", GAMES)
def test_one_real_picture_is_rehearsed_for_each_size_of_table(game, monkeypatch):
    jobs, sizes = [], range(1, GAMES[game].most_players + 1)
    monkeypatch.setattr(PAINTER, "draw_unseen", jobs.append)
    rehearsal.rehearse.cache_clear()
    for players in (*sizes, *sizes):
        rehearsal.rehearse(game, players)
    assert len(jobs) == len(sizes) - 1  # An Aapje table with one player waits, and has nothing to draw.
    assert jobs[0]().data.startswith(b"\x89PNG")
