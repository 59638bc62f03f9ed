"""Ways to damage what is stored or sent."""

import re
import sqlite3
from contextlib import closing, suppress
from random import Random

ODDITIES = (
    *(b"null", b"true", b"[]", b"{}", b'""', b"-1", b"1e999", b"NaN", b"0.5", b"9" * 5000),
    *(b'"\\ud800"', b'"\\u0000"', b'[["R1"]]', b'{"move": "swap"}', b'"R6=F"', b'"F=F"', b'"R14"'),
    *(b"0", b"4", b"99", b"9" * 19, b"9" * 400, b'"101"', b'"{0} %s"', b'"hops"', b'"\\n"'),
    *('"İ٣"'.encode(), b"\xff\xfe", b"\xef\xbb\xbf", b"\x00", b"\r", b"[" * 40),
)
VALUE = re.compile(rb'"[^"]*"|-?\d+|true|false|null|\[[^\[\]]*\]|\{[^{}]*\}')
_ODD_CELLS = (None, -1, 0, 5, 99, 2**63 - 1, 0.5, 1e999, "", "x", "{0} %s", "W" * 500, b"\xff")


def mutated(content: bytes, random: Random) -> bytes:
    for _ in range(random.choice((1, 1, 2, 5))):
        at = random.randrange(len(content) + 1)
        value = VALUE.search(content, at) or VALUE.search(content)
        other = VALUE.search(content, random.randrange(len(content) + 1))
        lines = content.splitlines(keepends=True)
        match random.randrange(6):
            case 0 | 1 if value:
                content = (
                    content[: value.start()] + random.choice(ODDITIES) + content[value.end() :]
                )
            case 2 if value and other:
                content = content[: value.start()] + other[0] + content[value.end() :]
            case 3 if lines:
                lines.insert(random.randrange(len(lines)), random.choice(lines))
                del lines[random.randrange(len(lines))]
                content = b"".join(lines)
            case 4:
                content = content[:at] + random.randbytes(1) + content[at + random.randrange(9) :]
            case _:
                content = content[:at]
    return content


def mutated_database(content: bytes, random: Random) -> bytes:
    """Mostly one column of a sound file, since SQLite itself refuses most damaged bytes."""
    if random.random() < 0.15:
        at = random.randrange(len(content))
        return content[:at] + random.randbytes(4) + content[at + 4 :]
    with closing(sqlite3.connect(":memory:", isolation_level=None)) as database:
        database.deserialize(content)
        tables = database.execute("SELECT name FROM sqlite_master WHERE type = 'table'")
        (table,) = random.choice(tables.fetchall())
        column = random.choice(database.execute(f"PRAGMA table_info({table})").fetchall())[1]
        with suppress(sqlite3.Error):
            if random.random() < 0.1:
                database.execute(f"ALTER TABLE {table} DROP COLUMN {column}")
            else:
                change = f"UPDATE OR IGNORE {table} SET {column} = ?"
                database.execute(change, [random.choice(_ODD_CELLS)])
        return database.serialize()


def damage(content: bytes, random: Random) -> bytes:
    return (mutated_database if content.startswith(b"SQLite") else mutated)(content, random)
