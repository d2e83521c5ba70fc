"""Telling and asking."""

import getpass
import re
import sys
from collections.abc import Sequence

from dobbeltafel.commands import as_typed, complain
from render.words import Words


def say(text: str) -> None:
    print(as_typed(text), end="\n\n", flush=True)


def ask(prompt: str, *, hidden: bool = False) -> str | None:
    """None at the end of the input."""
    try:
        typed = (getpass.getpass if hidden and sys.stdin.isatty() else input)(prompt)
    except EOFError:
        return None
    # A terminal may wrap a paste in escape codes, and an old Windows console sends Ctrl-V itself.
    typed = re.sub(r"\x1b\[20[01]~|\x16", "", typed).strip()
    repeated = re.fullmatch(r"(.{17,}?)\1+", typed)  # Whoever sees nothing appear pastes again.
    return repeated[1] if repeated and hidden else typed


def choose(title: str, options: Sequence[str], words: Words) -> int | None:
    """The index of the chosen option, or None after an empty answer."""
    say("\n".join([f"\n{title}", *(f"  {number}. {option}" for number, option in enumerate(options, 1))]))
    numbers = [str(number) for number in range(1, len(options) + 1)]
    while typed := (ask(words("terminal.choose")) or "").rstrip(".)"):
        if typed in numbers:
            return numbers.index(typed)
        complain(words("terminal.no_such_choice", last=len(options)))
    return None
