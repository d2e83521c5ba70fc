"""With this folder as PYTHONPATH, the bot runs against the stand-in, whichever command starts it.

Python imports this file in every process. `start.py`, pip and the bot's child processes are left as they are.
"""

import os
import runpy
import sys
import traceback
from pathlib import Path

# Both `python -m dobbeltafel` and the `dobbeltafel` script.
if any(Path(word).name == "dobbeltafel" for word in sys.orig_argv[1:4]):
    try:
        runpy.run_path(str(Path(__file__).parents[1] / "launch.py"))["prepare"]()
    except Exception:  # Python would go on, with a bot that is not confined to the stand-in.
        traceback.print_exc()
        os._exit(1)
