"""Wiring: the command line, configuration and the practice table."""

from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from cogs.bot import DiceBot


def create_bot(config: Path | None = None) -> "DiceBot":
    """The bot, on one shard and not yet logged in. Without a path, `config.toml` is read if there is one."""
    # Imported here, so that commands such as `replay` start without discord.py.
    from dobbeltafel.bot import build_bot
    from dobbeltafel.config import load_config

    return build_bot(load_config(None if config is None else Path(config)), shard_count=1)
