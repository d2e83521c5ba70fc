import weakref
from io import BytesIO

import numpy as np
import pytest
from PIL import Image

from render.pictures import theme
from render.pictures.canvas import palette
from render.pictures.canvas.stamps import stamp_cache
from render.pictures.objects.avatar import Avatar
from render.pictures.objects.dice import Die
from render.pictures.objects.emoji import die_emojis
from render.pictures.objects.felt import Plaque
from render.pictures.picture import ALT_LIMIT, Portrait
from render.pictures.scene import Scene


def photo(colour, side=128, kind="PNG"):
    file = BytesIO()
    Image.new("RGB", (side, side), colour).save(file, kind)
    return file.getvalue()


def drawn(sprite, x=200, y=200):
    scene = Scene(400)
    scene.put(sprite, x, y)
    return Image.open(BytesIO(scene.png())).convert("RGB")


def test_the_themes_colours_come_out_exactly():
    assert len(palette.COLOURS) <= 256
    for colour in (theme.CREAM, theme.GOLD, theme.RED, theme.PINE, theme.MIST, *theme.SEAT_COLOURS):
        assert drawn(Plaque(40, 40, colour)).getpixel((200, 200)) == colour


def test_a_sprite_over_the_edge_is_cut_off():
    assert drawn(Plaque(80, 80, theme.RED), 0, 0).getpixel((5, 5)) == theme.RED
    assert drawn(Plaque(80, 80, theme.RED), theme.WIDTH, 400).getpixel((theme.WIDTH - 5, 395)) == theme.RED


@pytest.mark.parametrize("kind", ["PNG", "JPEG", "WEBP", "GIF"])
def test_an_avatar_keeps_its_colour(kind):
    image = drawn(Avatar(100, theme.RED, Portrait("Ann", photo((200, 90, 150), kind=kind))))
    middle = np.asarray(image.crop((180, 180, 220, 220))).mean(axis=(0, 1))
    assert middle == pytest.approx((200, 90, 150), abs=10)


@pytest.mark.parametrize("data", [b"", b"<html>404</html>", photo("red")[:80], photo("red", 1100)], ids=len)
def test_an_avatar_that_cannot_be_read_becomes_initials(data):
    painted = Avatar(64, theme.RED, Portrait("Ann", data)).paint(1)
    assert painted == Avatar(64, theme.RED, Portrait("Ann")).paint(1)
    assert painted != Avatar(64, theme.RED, Portrait("Bo")).paint(1)


@pytest.mark.parametrize("face", range(1, 7))
def test_lit_and_dim_dice_differ_without_colour(face):
    def lightness(look):
        return np.asarray(drawn(Die(face, 60, look, paco=True)).convert("L"))[175:225, 175:225].mean()

    assert lightness("lit") > 1.5 * lightness("dim")


def test_the_stamp_cache_keeps_to_its_budget_and_keeps_what_is_in_use():
    stamp = stamp_cache(budget=100_000)
    favourite, plaques = stamp(Die(6, 40)), {}
    for width in range(100, 140):
        plaques[width] = weakref.ref(stamp(Plaque(width, 100)).colours)
        assert stamp(Die(6, 40)) is favourite
    kept = [stamp(Plaque(width, 100)) for width, colours in plaques.items() if colours() is not None]
    assert kept and sum(each.weight for each in [favourite, *kept]) <= 100_000


def test_alt_text_never_passes_discords_limit():
    assert len(Scene(400).picture("long.png", "x" * 5000).alt) == ALT_LIMIT


def test_there_is_a_different_emoji_for_each_face_and_the_paco():
    emojis = die_emojis()
    assert list(emojis) == ["d1", "d2", "d3", "d4", "d5", "d6", "paco"]
    assert len(set(emojis.values())) == 7
    assert {Image.open(BytesIO(data)).size for data in emojis.values()} == {(128, 128)}


def test_a_bar_of_no_length_draws_nothing():
    assert drawn(Plaque(0, 20, theme.RED)).getpixel((200, 200)) == theme.FELT
