"""The process behind `cogs.painter`: pickled calls come in on standard input, and their pictures go out."""

import os
import pickle
import signal
import sys
from contextlib import suppress

NICENESS = 5
"""On a crowded machine, the answer to a press goes before a picture."""


def main() -> None:
    # A signal to stop is for the bot, which may have a last picture to show. This ends when its input does.
    for stopper in (signal.SIGINT, signal.SIGTERM):
        signal.signal(stopper, signal.SIG_IGN)
    if sys.platform != "win32":
        with suppress(OSError):
            os.nice(NICENESS)
    with suppress(EOFError, OSError, pickle.UnpicklingError), open(1, "wb") as pictures:
        while True:
            commission, picture = pickle.load(sys.stdin.buffer), None
            with suppress(Exception):
                picture = commission()
            pictures.write(pickle.dumps(picture))
            pictures.flush()


if __name__ == "__main__":
    main()
