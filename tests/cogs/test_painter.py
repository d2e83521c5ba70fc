"""Pictures come from a painter in a process of its own, and still come when it does not."""

import asyncio
import subprocess
import sys

import pytest

from cogs.painter import PainterProcess
from core.aapje.events import Crowned
from core.refusal import Reason
from render.hundred_man.crowning import draw_crowning
from render.pictures.picture import Portrait
from render.pictures.scene import Scene
from render.words import Words

CROWNING = (Crowned("ann", None), {"ann": Portrait("Ann")}, Words("nl"))


@pytest.fixture
def easel():
    yield (easel := PainterProcess())
    easel.dismiss_painter()


async def test_the_painter_draws_what_this_process_would(easel, monkeypatch):
    expected = draw_crowning(*CROWNING)
    monkeypatch.delattr(Scene, "png")
    assert await easel.draw(draw_crowning, *CROWNING) == expected


async def test_only_so_many_pictures_wait_at_once(easel, monkeypatch):
    monkeypatch.setattr("cogs.painter.MOST_WAITING", 2)
    drawn = await asyncio.gather(*(easel.draw(str, number) for number in range(3)), return_exceptions=True)
    assert (drawn[:2], drawn[2].reason) == (["0", "1"], Reason.TOO_BUSY)
    assert await easel.draw(str, 3) == "3"


async def test_a_fault_is_raised_here_and_the_painter_carries_on(easel):
    with pytest.raises(AttributeError, match="player"):
        await easel.draw(draw_crowning, None, *CROWNING[1:])
    assert easel.painter.poll() is None


async def test_a_painter_that_dies_costs_no_picture_and_is_replaced(easel, caplog):
    expected = await easel.draw(draw_crowning, *CROWNING)
    easel.painter.kill()
    assert [await easel.draw(draw_crowning, *CROWNING) for _ in range(2)] == [expected] * 2
    assert easel.painter.poll() is None
    assert caplog.text.count("will be started again") == 1


def test_the_painter_does_not_outlive_a_bot_that_is_killed():
    bot = "import asyncio, os; from cogs.painter import draw; print(asyncio.run(draw(str, 1)), flush=True); os._exit(9)"
    # The painter shares this standard error, so it is read to its end only when both have gone.
    ended = subprocess.run([sys.executable, "-c", bot], capture_output=True, text=True, timeout=60)
    assert (ended.returncode, ended.stdout, ended.stderr) == (9, "1\n", "")
