"""The page's files, read and compressed once. Their address holds a digest, so any cache may keep them for good."""

import gzip
import hashlib
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from activity.sdk import find_sdk
from render.pictures.objects.emoji import die_emojis
from render.pictures.text.fonts import DISPLAY, TEXT, latin_subset
from render.words import Words

PAGE = Path(__file__).parent / "page"
# Spelt out, because Windows takes these from a registry that often has them wrong.
TYPES = {
    ".css": "text/css",
    ".js": "text/javascript",
    ".mjs": "text/javascript",
    ".ttf": "font/ttf",
    ".png": "image/png",
}


@dataclass(frozen=True, slots=True)
class Asset:
    body: bytes
    compressed: bytes
    kind: str


class Assets:
    """It blocks for a moment, so make it in a thread."""

    def __init__(self, *, with_sdk: bool) -> None:
        files = {file.name: file.read_bytes() for file in PAGE.iterdir() if file.suffix in TYPES}
        files |= {f"{name}.png": picture for name, picture in die_emojis().items()}
        files |= {"text.ttf": latin_subset(TEXT), "display.ttf": latin_subset(DISPLAY)}
        if with_sdk and (sdk := find_sdk()):
            files |= {
                f"sdk/{file.relative_to(sdk).as_posix()}": file.read_bytes() for file in sdk.rglob("*.mjs")
            }
        index = (PAGE / "index.html").read_bytes()
        contents = index + b"".join(files[name] for name in sorted(files))
        self.version = hashlib.sha256(contents).hexdigest()[:12]
        self.files = {
            name: Asset(body, gzip.compress(body), TYPES[Path(name).suffix]) for name, body in files.items()
        }
        self.index = index.decode().replace("%assets%", f"assets/{self.version}")


@cache
def page_words(language: str, visitor: bool) -> dict[str, str]:
    """What the page says by itself. It fills in %names%."""
    return {"language": language} | Words(language, visitor=visitor).under("live.page.")
