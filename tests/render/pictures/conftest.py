import pytest

from render.pictures.scene import Scene


@pytest.fixture
def scenes(monkeypatch):
    """Every scene that becomes a picture, so that a test can read what is on it."""
    seen, png = [], Scene.png
    monkeypatch.setattr(Scene, "png", lambda scene: seen.append(scene) or png(scene))
    return seen
