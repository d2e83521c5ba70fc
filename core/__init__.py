"""The games, tables, settings and the dealer. No I/O."""

import sys

from core.aliases import AliasFinder

sys.meta_path.insert(0, AliasFinder())
