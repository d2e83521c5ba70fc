"""`requirements.lock` against `pyproject.toml`. docs/architecture.md says how to make it again."""

import re
import tomllib

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

import start

PYPROJECT = tomllib.loads((start.ROOT / "pyproject.toml").read_text(encoding="utf-8"))
EXTRAS = PYPROJECT["project"]["optional-dependencies"]
LOCK = (start.ROOT / start.LOCK).read_text(encoding="utf-8")


def entries(text):
    return [line for line in text.replace("\\\n", "").splitlines() if not line.lstrip().startswith("#")]


def versions(text, python):
    pins = [Requirement(entry.partition("--hash")[0]) for entry in entries(text)]
    here = {"python_version": python, "python_full_version": f"{python}.0"}
    return {
        pin.name: str(pin.specifier).removeprefix("==")
        for pin in pins
        if not pin.marker or pin.marker.evaluate(here)
    }


@pytest.mark.parametrize("python", ["3.11", "3.12", "3.13", "3.14"])
@pytest.mark.parametrize("extra", ["", *EXTRAS])
def test_every_requirement_is_met_by_its_locked_version(extra, python):
    locked = versions(start.locked({extra}), python)
    asked = [
        *PYPROJECT["build-system"]["requires"],
        *PYPROJECT["dependency-groups"]["build"],
        *PYPROJECT["project"]["dependencies"],
        *EXTRAS.get(extra, []),
    ]
    for requirement in map(Requirement, asked):
        version = locked.get(canonicalize_name(requirement.name))
        assert version and version in requirement.specifier, f"{requirement} is locked at {version}"


def test_everything_in_it_is_needed_and_the_bot_gets_only_its_part():
    assert entries(start.locked(set(EXTRAS))) == entries(LOCK)
    plain = versions(start.locked(set()), "3.13")
    assert {"pynacl", "cffi", "audioop-lts"} <= plain.keys()
    assert not {"pytest", "onnxruntime"} & plain.keys()


def test_every_entry_is_one_version_with_hashes():
    for entry in entries(LOCK):
        assert re.fullmatch(r"[a-z0-9-]+==[\w.]+( ; .+?)?( +--hash=sha256:[0-9a-f]{64})+", entry), entry[:80]


def test_it_names_no_address_or_path():
    assert not re.search(r"[/@]|\\.|index-url|find-links|trusted-host", LOCK)
