import csv
import io
import zipfile

import pytest

from tests.cogs.playing import aapje_round
from tests.cogs.stats.playing import download, perudo_win
from tests.server import text_of


async def exported(server, label):
    await server.ann.slash("settings")
    await server.ann.press("dt:data")
    before = {message.id for message in server.channel.history(viewer=server.ann.actor)}
    await server.ann.press(label)
    return dict(
        download(server, m) for m in server.channel.history(viewer=server.ann.actor) if m.id not in before
    )


@pytest.mark.parametrize(
    ("label", "encoding", "delimiter"),
    [("Export for Excel", "utf-16", "\t"), ("Export plain CSV", "utf-8-sig", ",")],
)
async def test_an_export_holds_results_and_sips_with_names_as_text(server, label, encoding, delimiter):
    formula, zoe = server.add("=1+1"), server.add('Zoë; "Z", 🐒')
    await perudo_win(server, formula, zoe)
    await server.ann.slash("table end")
    await server.play("aapje", zoe, formula)
    await aapje_round(server, (zoe, "21"), (formula, "43"))

    files = await exported(server, label)
    results, sips = (
        list(
            csv.DictReader(
                io.StringIO(files[f"dobbeltafel-{name}.csv"].decode(encoding)), delimiter=delimiter
            )
        )
        for name in ("results", "sips")
    )
    assert [(r["Game"], r["Player"], r["Place"], r["Throw"], r["Outcome"]) for r in results] == [
        ("Perudo", "'=1+1", "1", "", "won"),
        ("Perudo", 'Zoë; "Z", 🐒', "2", "", "lost"),
        ("Aapje", 'Zoë; "Z", 🐒', "1", "21", "survived"),
        ("Aapje", "'=1+1", "2", "43", "lost"),
    ]
    assert [(s["Time"], s["Player"], s["Cause"], s["Amount"], s["Unit"]) for s in sips] == [
        ("2026-03-06 21:00:00", "'=1+1", "Pot", "2", "sips")
    ]


async def test_a_large_export_comes_in_zipped_parts(server, monkeypatch):
    monkeypatch.setattr("data.stats.server_export.LINES_AT_A_TIME", 1)
    monkeypatch.setattr("cogs.stats.downloads.MOST_LINES", 1)
    monkeypatch.setattr("cogs.stats.downloads.LARGEST_UNZIPPED", 120)
    await perudo_win(server, server.bo, server.cy)
    files = await exported(server, "Export plain CSV")
    for number, name in ((1, "Bo"), (2, "Cy")):
        part = zipfile.ZipFile(io.BytesIO(files[f"dobbeltafel-results-{number}.csv.zip"]))
        [line] = csv.DictReader(io.StringIO(part.read(f"dobbeltafel-results-{number}.csv").decode()))
        assert line["Player"] == name


async def test_a_new_season_starts_afresh_and_keeps_the_old(server):
    ann, bo, cy = server.ann, server.bo, server.cy
    await perudo_win(server, bo, cy)
    await ann.slash("settings")
    await ann.press("dt:data")
    await ann.press("New season")
    await ann.press("Start season 2")
    await ann.press_id("dt:season_start:2", ann.private)
    assert "**Season 2** has begun" in text_of(ann.private)
    await ann.slash("table end")
    await perudo_win(server, cy, bo)

    await bo.slash("leaderboard")
    assert "Season 2. 1. Cy 1138 (1 game), 2. Bo 927" in text_of(server.public[-1])
    await bo.choose("Which period?", "Season 1")
    assert "Season 1. 1. Bo 1138 (1 game), 2. Cy 927" in text_of(server.public[-1])
    await bo.choose("Which period?", "All time")
    assert "(2 games)" in text_of(server.public[-1])


async def test_every_press_needs_manage_server(server):
    await server.bo.slash("me")
    panel = server.bo.private
    for press in ("data", "data_back", "export:excel", "season", "season_start:2"):
        assert "Manage Server" in await server.bo.press_id(f"dt:{press}", panel)
        assert not server.bo.private.attachments
