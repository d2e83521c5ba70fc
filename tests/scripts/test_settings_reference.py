from core.settings.layers import SETTINGS
from scripts.settings_reference import PAGE, refreshed


def test_the_docs_list_the_settings_as_they_are_declared():
    page = PAGE.read_text(encoding="utf-8")
    assert page == refreshed(page), "run `python -m scripts.settings_reference`"
    assert [key for key, setting in SETTINGS.items() if f"| `{setting.name}` |" not in page] == []
