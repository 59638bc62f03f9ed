"""The tables of the profiles' database, and reading them."""

import sqlite3
from collections import defaultdict
from typing import Any

import msgspec

from okey.errors import BadInput
from okey.i18n import _
from okey.progress.looks import Outfit, may_wear
from okey.progress.profile import Profile
from okey.progress.results import Result
from okey.storage.values import Reader

VERSION = 1
SCHEMA = """
CREATE TABLE profiles (
    id TEXT PRIMARY KEY NOT NULL,
    name TEXT NOT NULL DEFAULT '',
    avatar TEXT NOT NULL DEFAULT 'otter',
    hints INTEGER NOT NULL DEFAULT 1,
    helper INTEGER NOT NULL DEFAULT 0,
    auto_sort INTEGER NOT NULL DEFAULT 0,
    take_back INTEGER NOT NULL DEFAULT 0,
    chosen INTEGER NOT NULL DEFAULT 0
);
CREATE TABLE lessons (
    profile TEXT NOT NULL,
    lesson TEXT NOT NULL,
    PRIMARY KEY (profile, lesson)
);
CREATE TABLE looks (
    profile TEXT NOT NULL,
    place TEXT NOT NULL,
    look TEXT NOT NULL,
    PRIMARY KEY (profile, place)
);
CREATE TABLE results (
    number INTEGER PRIMARY KEY,
    id TEXT NOT NULL,
    profile TEXT NOT NULL,
    game TEXT NOT NULL,
    rivals TEXT NOT NULL,
    teams INTEGER NOT NULL,
    place INTEGER NOT NULL CHECK (place BETWEEN 1 AND 4),
    pearls INTEGER NOT NULL CHECK (pearls >= 0),
    plain INTEGER NOT NULL,
    with_okey INTEGER NOT NULL,
    with_pairs INTEGER NOT NULL,
    in_one_turn INTEGER NOT NULL,
    best_opening INTEGER NOT NULL,
    pad INTEGER NOT NULL CHECK (pad >= 0),
    day TEXT NOT NULL,
    turns INTEGER NOT NULL,
    UNIQUE (id, profile)
);
INSERT INTO profiles (id) VALUES ('first');
"""


def read_profiles(database: sqlite3.Connection) -> tuple[list[Profile], str]:
    """Everyone, oldest first, and the id of the one who was chosen last."""
    results, lessons, looks = defaultdict(list), defaultdict(set), defaultdict(list)
    try:
        rows = _rows(database, "SELECT * FROM results ORDER BY number")
        for result in msgspec.convert(rows, list[Result], strict=False):
            results[result.profile].append(result)
    except msgspec.ValidationError as error:
        raise BadInput(str(error)) from None
    for owner, lesson in database.execute("SELECT profile, lesson FROM lessons"):
        lessons[owner].add(lesson)
    for owner, place, look in database.execute("SELECT profile, place, look FROM looks"):
        looks[owner].append((place, look))
    profiles = []
    for row in _rows(database, "SELECT id AS profile, * FROM profiles ORDER BY rowid"):
        player = Reader().player(row, "profiles")
        own = player.profile
        pearls = sum(result.pearls for result in results[own])
        outfit = Outfit(**{at: look for at, look in looks[own] if may_wear(at, look, pearls)})
        profiles.append(Profile(player, frozenset(lessons[own]), outfit, (*results[own],), pearls))
    chosen = database.execute("SELECT id FROM profiles ORDER BY chosen DESC, rowid").fetchone()
    if chosen is None:
        raise BadInput(_("it is not a sound Pond Okey database"))
    return profiles, chosen[0]


def _rows(database: sqlite3.Connection, query: str) -> list[dict[str, Any]]:
    cursor = database.execute(query)
    names = [column[0] for column in cursor.description]
    return [dict(zip(names, row, strict=True)) for row in cursor]
