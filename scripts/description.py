"""Discord's OpenAPI description, as a judge of single requests."""

import json
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from jsonschema import Draft202012Validator, ValidationError


class Description:
    def __init__(self, path: Path) -> None:
        self._spec = json.loads(path.read_bytes())
        # Discord takes an id as a number too, and discord.py sends some that way.
        self._spec["components"]["schemas"]["SnowflakeType"]["type"] = ["string", "integer"]

    def objections(self, route: str, body: Any) -> list[str]:
        method, _, path = route.partition(" ")
        operation = self._spec["paths"].get(path, {}).get(method.lower())
        if operation is None:
            return ["no such route"]
        if "requestBody" not in operation:
            return ["this route takes no body"] if body else []
        schema = operation["requestBody"]["content"]["application/json"]["schema"]
        validator = Draft202012Validator(schema | {"components": self._spec["components"]})
        return [_tell(max(_leaves(error), key=_depth)) for error in validator.iter_errors(body)]


def _leaves(error: ValidationError) -> Iterator[ValidationError]:
    """A union's error hides the real cause among those of its alternatives."""
    if not error.context:
        yield error
    for cause in error.context or ():
        yield from _leaves(cause)


def _depth(error: ValidationError) -> tuple[int, bool]:
    return len(error.absolute_path), error.validator not in ("enum", "const", "type", "required")


def _tell(error: ValidationError) -> str:
    return f"{error.json_path}: {error.message[-200:]}"
