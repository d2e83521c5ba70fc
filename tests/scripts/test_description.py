import json

import pytest

from scripts.description import Description

ROUTE = "POST /channels/{channel_id}/messages"
MESSAGE = {
    "properties": {
        "content": {"oneOf": [{"type": "null"}, {"type": "string", "maxLength": 3}]},
        "id": {"$ref": "#/components/schemas/SnowflakeType"},
    }
}
SPEC = {
    "components": {"schemas": {"SnowflakeType": {"type": "string"}}},
    "paths": {
        "/channels/{channel_id}/messages": {
            "post": {"requestBody": {"content": {"application/json": {"schema": MESSAGE}}}},
            "get": {},
        }
    },
}


@pytest.mark.parametrize(
    ("route", "body", "objections"),
    [
        (ROUTE, {"content": "abc", "id": 1}, []),
        (ROUTE, {"content": "abcd"}, ["$.content: 'abcd' is too long"]),
        (ROUTE.replace("POST", "GET"), {"content": "a"}, ["this route takes no body"]),
        ("POST /elsewhere", {}, ["no such route"]),
    ],
)
def test_a_request_is_judged_by_its_route_and_the_real_cause_is_named(tmp_path, route, body, objections):
    (path := tmp_path / "openapi.json").write_text(json.dumps(SPEC))
    assert Description(path).objections(route, body) == objections
