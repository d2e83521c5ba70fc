from pathlib import Path

import pytest

from dobbeltafel.commands import CommandError
from dobbeltafel.config import load_config
from dobbeltafel.setup.config_file import save_setting
from render.words import Words

FILE = Path("config.toml")


def saved(text, key, value):
    FILE.write_text(text, encoding="utf-8")
    save_setting(load_config(), key, value, Words())
    return FILE.read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("# Ours\n", "# Ours\n\n[live]\ntunnel = true\n"),
        ("[live]\nport = 1\n", "[live]\ntunnel = true\nport = 1\n"),
        ("[live]\n# Why\n#tunnel = false\n[bot]\n", "[live]\n# Why\ntunnel = true\n[bot]\n"),
        ("[live]\n#tunnel = false\ntunnel = false\n", "[live]\n#tunnel = false\ntunnel = true\n"),
    ],
)
def test_only_the_settings_own_line_changes(before, after):
    assert saved(before, "live.tunnel", True) == after


def test_a_file_that_would_not_read_back_is_left_to_the_host():
    with pytest.raises(CommandError, match="tunnel = true"):
        saved("live.tunnel = false\n", "live.tunnel", True)
    assert FILE.read_text() == "live.tunnel = false\n" and list(Path().iterdir()) == [FILE]
