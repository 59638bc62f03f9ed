"""The tables of the profiles' database, and reading them."""

import sqlite3
from collections import defaultdict
from typing import Any, NamedTuple

import msgspec

from okey.errors import BadInput
from okey.i18n import _
from okey.play.lessons import LESSON_PEARLS
from okey.play.seating import Level, Player
from okey.progress.looks import Outfit, may_wear
from okey.progress.profile import Offer, Profile, same_name
from okey.progress.results import Result
from okey.storage.values import Reader

VERSION = 1
FIRST = "first"
STAND_IN = "stand-in"
"""The first profile of the interim file: whoever is the chosen one in the usual file."""
_TABLES = """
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
"""
_LATER_COLUMNS = (
    ("profiles", "advice", "INTEGER NOT NULL DEFAULT 0"),
    ("profiles", "experience", "TEXT NOT NULL DEFAULT ''"),
    ("profiles", "level", "TEXT"),
    ("profiles", "fit_marks", "INTEGER NOT NULL DEFAULT 1"),
    ("profiles", "throw_warning", "INTEGER NOT NULL DEFAULT 1"),
    ("profiles", "pile_browsing", "INTEGER NOT NULL DEFAULT 1"),
    ("results", "ranked", "INTEGER NOT NULL DEFAULT 1"),
    ("results", "whole", "INTEGER NOT NULL DEFAULT 1"),
)
_OFFERS = """
CREATE TABLE IF NOT EXISTS offers (
    profile TEXT NOT NULL,
    step TEXT NOT NULL,
    wins INTEGER NOT NULL,
    taken INTEGER NOT NULL,
    PRIMARY KEY (profile, step)
)
"""


class Family(NamedTuple):
    everyone: list[Profile]
    """Oldest first."""
    chosen: str

    @property
    def current(self) -> Profile:
        return self.find(self.chosen) or self.everyone[0]

    def find(self, profile: str) -> Profile | None:
        return next((each for each in self.everyone if each.id == profile), None)

    def named(self, name: str) -> Profile | None:
        return next((p for p in self.everyone if name and same_name(p.player.name, name)), None)

    def owner(self, player: Player) -> Profile | None:
        """One person can have different ids in the two files, so their name counts too."""
        if not player.profile:
            return None
        known = self.find(player.profile) or self.named(player.name)
        return known or (self.current if player.profile == STAND_IN and not player.name else None)


def schema(first: str) -> str:
    return f"{_TABLES} INSERT INTO profiles (id) VALUES ('{first}');"


def extend(database: sqlite3.Connection) -> None:
    """Add what came after 1.0.0, which passes over all of it and so still opens the file."""
    database.execute(_OFFERS)
    for table, column, kind in _LATER_COLUMNS:
        if column not in _columns(database, table):
            database.execute(f"ALTER TABLE {table} ADD COLUMN {column} {kind}")


def read_profiles(database: sqlite3.Connection, level: Level = "medium") -> Family:
    """`level` is for whoever has none of their own."""
    results, lessons, looks = defaultdict(list), defaultdict(set), defaultdict(list)
    offers = defaultdict(set)
    try:
        rows = _rows(database, "SELECT * FROM results ORDER BY number")
        for result in msgspec.convert(rows, list[Result], strict=False):
            results[result.profile].append(result)
        for row in _rows(database, "SELECT * FROM offers") if _columns(database, "offers") else ():
            offers[row["profile"]].add(msgspec.convert(row, Offer, strict=False))
    except msgspec.ValidationError as error:
        raise BadInput(str(error)) from None
    for owner, lesson in database.execute("SELECT profile, lesson FROM lessons"):
        lessons[owner].add(lesson)
    for owner, place, look in database.execute("SELECT profile, place, look FROM looks"):
        looks[owner].append((place, look))
    profiles = []
    for row in _rows(database, "SELECT id AS profile, * FROM profiles ORDER BY rowid"):
        player = Reader().player(row | {"level": row.get("level") or level}, "profiles")
        own = player.profile
        pearls = sum(result.pearls for result in results[own]) + LESSON_PEARLS * len(lessons[own])
        outfit = Outfit(**{at: look for at, look in looks[own] if may_wear(at, look, pearls)})
        learnt, offered = frozenset(lessons[own]), frozenset(offers[own])
        profiles.append(Profile(player, learnt, outfit, (*results[own],), pearls, offered))
    chosen = database.execute("SELECT id FROM profiles ORDER BY chosen DESC, rowid").fetchone()
    if chosen is None:
        raise BadInput(_("it is not a sound Pond Okey database"))
    return Family(profiles, chosen[0])


def _columns(database: sqlite3.Connection, table: str) -> list[str]:
    return [row["name"] for row in _rows(database, f"PRAGMA table_info({table})")]


def _rows(database: sqlite3.Connection, query: str) -> list[dict[str, Any]]:
    cursor = database.execute(query)
    names = [column[0] for column in cursor.description]
    return [dict(zip(names, row, strict=True)) for row in cursor]
