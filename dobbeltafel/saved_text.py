"""Reading a text file however an editor saved it."""

import codecs
import re
from pathlib import Path

# UTF-32's marks begin with UTF-16's, so they go first.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_STRAIGHT = str.maketrans(
    dict.fromkeys("“”„‟″", '"')
    | dict.fromkeys("‘’‚‛′", "'")
    | dict.fromkeys("\u00a0\u2007\u2009\u202f\u3000", " ")
    | dict.fromkeys("\u200b\u2060\ufeff")
)


class UnreadableError(Exception):
    """Says why, without naming the file."""


def read_text(path: Path, most_bytes: int) -> str:
    try:
        with path.open("rb") as file:
            content = file.read(most_bytes + 1)
    except FileNotFoundError:
        raise UnreadableError("there is no such file") from None
    except OSError as error:
        reason = "it is a folder" if path.is_dir() else error.strerror
        raise UnreadableError(f"cannot be read: {reason}") from None
    if len(content) > most_bytes:
        raise UnreadableError(f"is larger than the limit of {most_bytes // 1024:,} KB")
    return decode(content)


def decode(content: bytes) -> str:
    for encoding in _likely_encodings(content):
        try:
            text = content.decode(encoding)
        except UnicodeDecodeError:
            continue
        # Ctrl-Z is how DOS tools end a file.
        text = text.lstrip("\ufeff").rstrip("\x1a\0")
        if "\0" not in text:
            return re.sub("\r+\n?", "\n", text) if "\n" in text else text.replace("\r", "\n")
    raise UnreadableError("is not a text file")


def straightened(text: str) -> str:
    """Undoes what word processors and chat programs do to quotes and spaces."""
    return text.translate(_STRAIGHT)


def _likely_encodings(content: bytes) -> tuple[str, ...]:
    for mark, encoding in _MARKS:
        if content.startswith(mark):
            return (encoding,)
    if b"\0" in content.rstrip(b"\0"):
        return ("utf-16-le" if content[1::2].count(0) > content[::2].count(0) else "utf-16-be",)
    return "utf-8", "cp1252"
