"""The browser tests run a sample of their cases. With ALL_PHONES=1 in the environment they run them all."""

import os

THOROUGH = os.environ.get("ALL_PHONES") == "1"
