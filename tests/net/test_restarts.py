"""Tables outlive their server, and a folder in a bad state never stops it."""

import os
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from okey.net.server import table_store
from okey.net.server.table_folder import KEPT_SECONDS
from okey.play.record import read_record, replay
from tools.support.serving import okey_serve

SAMPLE = Path(__file__).parents[1] / "samples/server-v1"
CODE = "482913"


@pytest.fixture
def serve(serve_locally):
    return serve_locally


def play(clients, moves):
    for _move in range(moves):
        mover = next(client for client in clients if client.latest("update")["view"]["can"])
        view = mover.latest("update")["view"]
        move = {"move": "draw"} if view["must_draw"] else {"move": "throw", "tile": view["rack"][0]}
        assert mover.move(**move)["type"] == "update"


def seen_by(client):
    return client.latest("update")["view"], client.latest("seal")


@pytest.fixture
def tables(tmp_path):
    """The sample's folder, as if it had just been used."""
    shutil.copytree(SAMPLE / "tables", tmp_path / "tables", copy_function=shutil.copyfile)
    with closing(sqlite3.connect(tmp_path / "leaders.sqlite3")) as database:
        database.executescript((SAMPLE / "leaders.sql").read_text(encoding="utf-8"))
    return tmp_path / "tables"


def test_a_killed_server_resumes_every_table_with_every_move_that_it_answered(
    table, back, tmp_path
):
    with okey_serve(tmp_path) as server:
        games = [table(server, rules={"game": game, "players": 2}) for game in ("classic", "101")]
        waiting, _guest = table(server, start=False)
        for clients in games:
            play(clients, 6)
        before = [[seen_by(client) for client in clients] for clients in games]
        old_step = games[0][0].latest("update")["step"]
        server.process.kill()
        server.process.wait()

    with okey_serve(tmp_path) as server:
        assert server.tables == 3
        games = [[back(server, client) for client in clients] for clients in games]
        assert [[seen_by(client) for client in clients] for clients in games] == before
        assert games[0][0].ask("move", step=old_step, move={"move": "draw"})["why"] == "stale"
        for clients in games:
            play(clients, 2)
        lobby = back(server, waiting).latest("table")
        assert (lobby["phase"], lobby["hosting"], lobby["seats"][1]["name"]) == (
            "lobby",
            True,
            "Bo",
        )
    assert server.process.returncode == (1 if os.name == "nt" else 0)


def test_the_samples_of_version_1_are_still_read(serve, bare, tables):
    server = serve()
    guest = bare(server)
    assert guest.arrive("resume", code=CODE, token="ipeks-token")["type"] == "welcome"
    update, lobby = guest.latest("update"), guest.latest("table")
    assert update["kept"].split() == sorted(update["view"]["rack"])
    assert [seat["name"] for seat in lobby["seats"]] == ["Ada", "İpek"]
    assert server.state(CODE) == replay(read_record(tables / f"{CODE}-2.jsonl"))
    rows = guest.ask("leaders", game="classic", level="people")["rows"]
    assert sorted((row["name"], row["games"]) for row in rows) == [("Ada", 1), ("İpek", 1)]


def test_a_move_that_was_half_written_is_dropped(serve, tables):
    record = tables / f"{CODE}-2.jsonl"
    whole = replay(read_record(record))
    with record.open("a") as file:
        file.write('{"seat": 0, "mo')
    assert serve().state(CODE) == whole


@pytest.mark.parametrize("name", [f"{CODE}.json", f"{CODE}-2.jsonl"])
@pytest.mark.parametrize(
    "content", [b"", b"\xff\x00", b"[" * 50_000, b'{"format": "other"}\n'], ids=len
)
def test_a_damaged_table_is_kept_aside(serve, tables, caplog, name, content):
    (tables / name).write_bytes(content)
    assert not serve().rooms
    assert "cannot be resumed, and is kept aside" in caplog.text
    assert [path.read_bytes() for path in tables.parent.glob(f"kept-aside/*/{name}")] == [content]


def test_files_from_a_newer_version_are_left_as_they_are(serve, tables, caplog):
    table, leaders = tables / f"{CODE}.json", tables.parent / "leaders.sqlite3"
    table.write_bytes(table.read_bytes().replace(b'"version": 1', b'"version": 2'))
    with closing(sqlite3.connect(leaders)) as database:
        database.execute("PRAGMA user_version = 2")
    before = table.read_bytes(), leaders.read_bytes()
    assert not serve().rooms
    assert caplog.text.count("is from a newer Pond Okey") == 2
    assert (table.read_bytes(), leaders.read_bytes()) == before


def lain_for_a_day(tables):
    for path in tables.iterdir():
        os.utime(path, (0, path.stat().st_mtime - KEPT_SECONDS - 60))


def test_a_table_that_the_clock_calls_old_is_not_resumed_until_one_of_its_people_asks(
    serve, bare, tables
):
    whole = replay(read_record(tables / f"{CODE}-2.jsonl"))
    lain_for_a_day(tables)
    server = serve()
    assert bare(server).arrive("resume", code=CODE, token="a guess")["why"] == "bad_token"
    assert not server.rooms and not list(tables.iterdir())
    assert bare(server).arrive("resume", code=CODE, token="ipeks-token")["type"] == "welcome"
    assert server.state(CODE) == whole
    assert not list(tables.parent.glob("dormant/*"))


def test_only_the_latest_dormant_tables_are_kept(tables, monkeypatch):
    monkeypatch.setattr(table_store, "MOST_DORMANT", 2)
    for path in tables.iterdir():
        path.unlink()
    for age, code in enumerate(("300000", "100000", "200000"), 2):
        for path in (SAMPLE / "tables").iterdir():
            copy = shutil.copyfile(path, tables / path.name.replace(CODE, code))
            os.utime(copy, (0, copy.stat().st_mtime - age * KEPT_SECONDS))
        with closing(table_store.FileStore(tables.parent)) as store:
            assert list(store.tables()) == []
    kept = sorted(path.name for path in tables.parent.glob("dormant/*"))
    assert kept == ["100000-2.jsonl", "100000.json", "200000-2.jsonl", "200000.json"]


def test_play_goes_on_while_the_disk_fails_and_the_record_catches_up(
    serve, table, tmp_path, caplog
):
    server = serve()
    clients, folder = table(server, rules={"players": 2}), tmp_path / "tables"
    shutil.rmtree(folder)
    folder.touch()
    play(clients, 3)
    clients[0].ask("setup", chat=True)
    assert caplog.text.count("play goes on") == 1
    folder.unlink()
    play(clients, 1)
    code = clients[0].code
    assert replay(read_record(folder / f"{code}-1.jsonl")) == server.state(code)
    server.wait(1)
    assert (folder / f"{code}.json").exists()


def test_the_sample_with_the_optional_keys_is_still_read(serve, bare, tmp_path):
    sample = SAMPLE.with_name("server-v1-extended")
    shutil.copytree(sample / "tables", tmp_path / "tables", copy_function=shutil.copyfile)
    with closing(sqlite3.connect(tmp_path / "leaders.sqlite3")) as database:
        database.executescript((sample / "leaders.sql").read_text(encoding="utf-8"))
    server = serve()
    ada, bo, cem = (bare(server) for _person in range(3))
    you = ada.arrive("join", code="571204", who="a" * 20)["you"]
    assert [row["id"] for row in ada.ask("leaders", game="classic")["rows"]] == [you]
    assert bo.arrive("join", code="571204", who="b" * 20)["why"] == "removed"
    cem.arrive("join", code="571204", who="c" * 20)
    assert [seat["coming"] for seat in ada.latest("table")["seats"]] == [None, "Cem", None]


@pytest.mark.parametrize("change", ["who = x'ff'", "won = 0.5", "avatar = x'00'"])
def test_a_leaderboard_with_an_odd_value_is_shown_empty(serve, bare, tables, caplog, change):
    with closing(sqlite3.connect(tables.parent / "leaders.sqlite3")) as database, database:
        database.execute(f"UPDATE results SET {change}")
    ada = bare(serve())
    ada.arrive("create")
    assert ada.ask("leaders", game="classic")["rows"] == []
    assert "The leaderboard cannot be read" in caplog.text


def test_a_leaderboard_whose_schema_is_no_longer_text_does_not_stop_the_server(
    serve, tables, caplog
):
    path = tables.parent / "leaders.sqlite3"
    path.write_bytes(path.read_bytes().replace(b"CREATE TABLE", b"CREATE \xe1ABLE"))
    assert CODE in serve().rooms
    assert "new results will not be kept" in caplog.text


def test_a_damaged_key_opens_nothing_and_troubles_nobody_else(serve, bare, tables):
    path = tables / f"{CODE}.json"
    path.write_bytes(path.read_bytes().replace(b'"key": "', '"key": "ç'.encode(), 1))
    assert bare(serve()).arrive("resume", code=CODE, token="a guess")["why"] == "bad_token"
