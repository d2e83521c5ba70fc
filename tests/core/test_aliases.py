"""`released_names.txt` has each module of the first release, with the public names that it defined."""

import ast
import subprocess
import sys
from importlib import import_module
from pathlib import Path

import pytest

from core.aliases import ALIASES
from core.perudo.bid import Bid
from tests.core.house import ANN, BO, CHANNEL

ROOT = Path(__file__).parents[2]
RELEASED = [line.split() for line in Path(__file__).with_name("released_names.txt").read_text().splitlines()]


def test_every_released_name_imports_in_a_new_process():
    imports = [f"from {module} import {', '.join(names or ['__name__'])}" for module, *names in RELEASED]
    assert sum(map(len, RELEASED)) > 350
    subprocess.run([sys.executable, "-c", "\n".join(imports)], check=True, cwd=ROOT)


@pytest.mark.parametrize("released", [name for name in ALIASES if ":" in ALIASES[name]])
def test_an_alias_is_the_very_same_thing(released):
    old, new = (
        getattr(import_module(n.split(":")[0]), n.split(":")[1]) for n in (released, ALIASES[released])
    )
    assert old is new


def test_a_name_that_never_was_is_still_an_error():
    with pytest.raises(ImportError):
        from core.people import Nobody  # noqa: F401


async def test_a_program_written_for_the_first_release_plays(house):
    from core.table.moves import Play

    from core.dealer import Dealer

    await house.game("perudo", ANN, BO)
    assert isinstance(house.dealer, Dealer)
    update = await house.dealer.submit(CHANNEL, Play(Bid(1, 2)), ANN)
    await house.dealer.errands.finish()
    assert update.view.on_turn.name == "Bo"


def test_our_own_code_uses_only_the_new_names():
    gone = {
        name for name in ALIASES if ":" not in name and not (ROOT / f"{name.replace('.', '/')}.py").exists()
    }
    files = (
        file
        for folder in ("core", "cogs", "render", "data", "dobbeltafel")
        for file in (ROOT / folder).rglob("*.py")
    )
    used = {
        name
        for file in files
        for node in ast.walk(ast.parse(file.read_text(encoding="utf-8")))
        if isinstance(node, ast.ImportFrom)
        for name in (node.module, *(f"{node.module}:{each.name}" for each in node.names))
    }
    assert used & (gone | {name for name in ALIASES if ":" in name}) == set()
