import pytest


@pytest.fixture
async def table(server):
    await server.play("perudo", server.ann, server.bo, server.cy, dice="12345 23456 66611  22222 3333 44444")
    return server
