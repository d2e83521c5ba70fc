"""What to type in order to start this program. `start.py` puts no `dobbeltafel` on the PATH."""

import os


def program() -> str:
    return os.environ.get("DOBBELTAFEL_PROGRAM") or "dobbeltafel"


def as_typed(text: str) -> str:
    """With each command that it names, such as `dobbeltafel setup`, as this user must type it."""
    return text.replace("`dobbeltafel ", f"`{program()} ")
