"""Each reader of what people store or type. It may refuse its bytes, and must raise nothing."""

import asyncio
import io
import json
import sqlite3
from collections.abc import Callable
from contextlib import closing, redirect_stderr, suppress
from functools import cache
from pathlib import Path
from urllib.parse import urlsplit

import msgspec

from okey.engine import Rules, parse_tiles
from okey.errors import BadInput
from okey.net.links import read_link
from okey.net.pasted import code_in, invitation_in, names_an_invitation
from okey.net.server.leaderboard import Leaderboard
from okey.play.lessons import lessons
from okey.play.record import Record, read_record, replay
from okey.play.seating import against_mascots
from okey.rooms.server_messages import Leader
from okey.rooms.table_file import encode_table
from okey.storage import Store
from okey.storage.past_games import read_past
from okey.tutor import bookmark
from tools.support.far_learner import packed, unpacked
from tools.support.on_device import on_device
from tools.support.results import count
from tools.support.serving import on_disk

TESTS = Path(__file__).resolve().parents[2] / "tests"
SAMPLES = TESTS / "samples"
Reader = Callable[[bytes, Path], None]
_PASTED = (
    "Come and play! http://192.168.1.20:8101/t/482913.",
    '"[fe80::1]:8101/t/٤٨٢ ٩١٣"',
    f"https://chat.invalid/?u=https%3A%2F%2Fsite.invalid%2Fokey%2F%23t%3D{'a1' * 32}",
    f"site.invalid:8443/okey/#t={'a1' * 32}",
)


def _put(path: Path, content: bytes) -> Path:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content)
    return path


def _can_be_shown(store: Store) -> None:
    for notice in store.take_notices():
        notice.encode()


def as_record(content: bytes, folder: Path) -> None:
    (folder / "record.jsonl").write_bytes(content)
    with suppress(BadInput):
        replay(read_record(folder / "record.jsonl"))


def as_settings(content: bytes, folder: Path) -> None:
    (folder / "settings.json").write_bytes(content)
    store = Store(folder)
    store.save_settings()
    _can_be_shown(store)
    assert Store(folder).settings == store.settings


def as_table_file(content: bytes, folder: Path) -> None:
    (folder / "saves").mkdir()
    lines = (SAMPLES / "record-v1.jsonl").read_bytes().splitlines(keepends=True)
    (folder / "saves" / "game.jsonl").write_bytes(b"".join(lines[:4]))
    (folder / "saves" / "game.table.json").write_bytes(content)
    save = Store(folder).resume()
    assert save is not None and len(save.record.entries) == 3
    save.close()


def as_tiles(content: bytes, _folder: Path) -> None:
    with suppress(BadInput):
        parse_tiles(content.decode(errors="surrogateescape"))


def as_saved_game(content: bytes, folder: Path) -> None:
    """It is listed and opens, or is put away. Either way no byte of it is lost."""
    _put(folder / "saves" / "game.table.json", (SAMPLES / "save-v1-cafe.table.json").read_bytes())
    path, store = _put(folder / "saves" / "game.jsonl", content), Store(folder)
    if store.profiles and store.describe(path):
        assert store.give_up(path)
    _can_be_shown(store)
    for past in folder.glob("past/*.jsonl"):
        read_past(past)
    assert list(folder.rglob("game.jsonl")), "the save is gone"


def as_seat(content: bytes, folder: Path) -> None:
    _put(folder / "seats" / "seat.json", content)
    store = Store(folder)
    for seat in store.seats.all():
        assert seat.code and seat.site and seat.port >= 0
        store.seats.keep(seat, first=True)
        store.seats.release(seat.path)
        assert seat in Store(folder).seats.all(), "the seat did not come back as it was"
    _can_be_shown(store)


def as_identity(content: bytes, folder: Path) -> None:
    _put(folder / "identity.json", content)
    assert Store(folder).seats.who("me", "site") == Store(folder).seats.who("me", "site")


def as_order(content: bytes, folder: Path) -> None:
    _put(folder / "order.json", content)
    save = Store(folder).start(Record(Rules()), against_mascots())
    save.close()
    assert Store(folder).saved_games() == [save.path]


def as_tally(content: bytes, folder: Path) -> None:
    _put(folder / "online" / "key.json", content)
    store = Store(folder)
    files = store.online_game("key")
    files.keep_tally(tally := files.read_tally())
    assert files.read_tally() == tally
    _can_be_shown(store)


def as_profiles(content: bytes, folder: Path) -> None:
    """Whatever was in the file, the next win is kept."""
    _put(folder / "profiles.sqlite", content)
    store = Store(folder)
    count(store, id="fresh")
    _can_be_shown(store)
    results = [result for one in Store(folder).profiles.everyone for result in one.results]
    assert "fresh" in [result.id for result in results], "a win was not kept"


def as_leaderboard(content: bytes, folder: Path) -> None:
    _put(folder / "leaders.sqlite3", content)
    with redirect_stderr(io.StringIO()), closing(Leaderboard(folder)) as leaders:
        for game in ("classic", "101"):
            rows = asyncio.run(leaders.top(game, None))
            assert msgspec.json.decode(msgspec.json.encode(rows), type=list[Leader]) == rows


def as_server_table(content: bytes, folder: Path) -> None:
    """The server starts, and can write again whatever it has resumed."""
    for game in (1, 2):
        record = SAMPLES / "server-v1-extended" / "tables" / "571204-1.jsonl"
        _put(folder / "tables" / f"571204-{game}.jsonl", record.read_bytes())
    _put(folder / "tables" / "571204.json", content)
    with redirect_stderr(io.StringIO()), on_disk(folder) as server:
        server.wait(5)
        for room in server.rooms.values():
            encode_table(room.table)
    assert list(folder.rglob("571204.json")), "the table is gone"


def as_browser_game(content: bytes, _folder: Path) -> None:
    """The page gives the worker the texts of a table and its record, here parted by a form feed."""
    table, _feed, record = content.decode(errors="replace").partition("\f")
    seat = _browser_game()["seat"]
    with on_device({seat["code"]: {"table": table, "record": record}}) as device:
        line = device.connect(seat["code"])
        if line.arrive("resume", code=seat["code"], token=seat["token"])["type"] == "welcome":
            line.ask("tally", blocks=[])
        assert not device.news("fault") and seat["code"] in device.page.shelf


def as_lesson_place(content: bytes, _folder: Path) -> None:
    for lesson in lessons():
        with suppress(BadInput):
            bookmark.opened(lesson, packed(content))


def as_pasted(content: bytes, _folder: Path) -> None:
    text = content.decode(errors="replace")
    if names_an_invitation(text) and (link := invitation_in(text)):
        assert urlsplit(link).scheme in ("http", "https")
    assert (code := code_in(text)) is None or (len(code) == 6 and code.isascii())
    with suppress(BadInput):
        site = read_link(text)[0]
        assert urlsplit(site).hostname


@cache
def _browser_game() -> dict:
    return json.loads((SAMPLES / "browser-game-v2.json").read_bytes())


def database_of(script: bytes) -> bytes:
    with closing(sqlite3.connect(":memory:")) as database:
        database.executescript(f"{script.decode()}\nPRAGMA user_version = 1;")
        return database.serialize()


def readers() -> dict[Reader, list[bytes]]:
    def samples(*patterns: str) -> list[bytes]:
        return [path.read_bytes() for pattern in patterns for path in sorted(TESTS.glob(pattern))]

    places = map(bytes.decode, samples("samples/lesson-place-*"))
    return {
        as_record: samples("cases/101-*.jsonl", "cases/classic-*.jsonl", "samples/record-*.jsonl"),
        as_settings: samples("samples/settings-*.json"),
        as_table_file: samples("samples/*table*.json"),
        as_tiles: [b"R1 r2, Y13 F k10 B7"],
        as_saved_game: samples("samples/save-*.jsonl", "samples/record-*-early.jsonl"),
        as_seat: samples("samples/seat-*.json"),
        as_identity: samples("samples/identity-*.json"),
        as_order: samples("samples/order-*.json"),
        as_tally: samples("samples/online-tally-*.json"),
        as_profiles: list(map(database_of, samples("samples/profiles-*.sql"))),
        as_leaderboard: list(map(database_of, samples("samples/server-*/leaders.sql"))),
        as_server_table: samples("samples/server-*/tables/*.json"),
        as_browser_game: ["{table}\f{record}".format(**_browser_game()).encode()],
        as_lesson_place: [json.dumps(unpacked(place)).encode() for place in places],
        as_pasted: [text.encode() for text in _PASTED],
    }
