"""Changes to the profiles, as statements that are right whenever they reach the file."""

from dataclasses import asdict, replace

from okey.play.seating import Player
from okey.progress.experience import AIDS, with_experience
from okey.progress.profile import Offer, Profile
from okey.progress.results import Result
from okey.progress.stakes import fresh_id
from okey.storage.database import Statement
from okey.storage.profile_rows import STAND_IN, Family

HELP = ("hints", "helper", "auto_sort", "take_back", "advice", "level", "experience", *AIDS)

DISMISS_STAND_IN: Statement = (
    "DELETE FROM profiles WHERE id = ? AND name = ''"
    " AND id NOT IN (SELECT profile FROM results UNION SELECT profile FROM lessons)",
    [STAND_IN],
)
"""For when someone known has taken the place of one who has done nothing yet."""


def add(player: Player) -> list[Statement]:
    return [
        ("INSERT OR IGNORE INTO profiles (id) VALUES (?)", [player.profile]),
        update(player, "name", "avatar", *HELP),
    ]


def update(player: Player, *names: str) -> Statement:
    columns = ", ".join(f"{name} = ?" for name in names)
    values = [getattr(player, name) for name in names]
    return f"UPDATE profiles SET {columns} WHERE id = ?", [*values, player.profile]


def choose(profile: str) -> Statement:
    latest = "(SELECT max(chosen) + 1 FROM profiles)"
    return f"UPDATE profiles SET chosen = {latest} WHERE id = ?", [profile]


def delete(profile: str) -> list[Statement]:
    tables = {"profiles": "id"} | dict.fromkeys(
        ("lessons", "looks", "results", "offers"), "profile"
    )
    return [
        *((f"DELETE FROM {name} WHERE {key} = ?", [profile]) for name, key in tables.items()),
        (
            "INSERT INTO profiles (id) SELECT ? WHERE NOT EXISTS (SELECT 1 FROM profiles)",
            [fresh_id()],
        ),
    ]


def finish_lesson(profile: str, lesson: str) -> Statement:
    return _insert("lessons", {"profile": profile, "lesson": lesson}, "DO NOTHING")


def wear(profile: str, place: str, look: str) -> Statement:
    row: dict[str, object] = {"profile": profile, "place": place, "look": look}
    return _insert("looks", row, "(profile, place) DO UPDATE SET look = excluded.look")


def note_offer(profile: str, offer: Offer) -> Statement:
    later = "SET wins = excluded.wins, taken = excluded.taken WHERE excluded.wins > wins"
    row = {"profile": profile, **asdict(offer)}
    return _insert("offers", row, f"(profile, step) DO UPDATE {later}")


def count(result: Result) -> list[Statement]:
    """It completes a daily deal's try that was only begun. Only a day's first try keeps pearls."""
    row = asdict(result)
    columns = ", ".join(f"{name} = excluded.{name}" for name in row)
    begun = "day != '' AND pearls = 0 AND turns = 0"
    return [
        _insert("results", row, f"(id, profile) DO UPDATE SET {columns} WHERE {begun}"),
        (
            "UPDATE results SET pearls = 0 WHERE id = ? AND profile = ? AND day != '' AND EXISTS"
            " (SELECT 1 FROM results AS other WHERE other.profile = results.profile"
            " AND other.day = results.day AND other.number < results.number)",
            [result.id, result.profile],
        ),
    ]


def merge(source: Family, into: Family) -> tuple[list[Statement], str]:
    """What `into` lacks of `source`, and the id there of the one whom `source` had chosen."""
    statements, chosen = [], into.chosen
    for profile in source.everyone:
        known = into.owner(profile.player)
        if known is None:
            own = fresh_id() if profile.id == STAND_IN else profile.id
            statements += add(replace(profile.player, profile=own))
        else:
            own = known.id
            if (
                not known.player.name
                and profile.player.name
                and not into.named(profile.player.name)
            ):
                statements.append(update(replace(profile.player, profile=own), "name"))
            if (answer := profile.player.experience) and not known.player.experience:
                statements.append(update(with_experience(known.player, answer), *HELP))
        statements += _missing_rows(profile, own, known)
        chosen = own if profile.id == source.chosen else chosen
    return [*statements, *([choose(chosen)] if chosen != into.chosen else [])], chosen


def _missing_rows(profile: Profile, own: str, known: Profile | None) -> list[Statement]:
    results = {*known.results} if known else set()
    worn = asdict(known.outfit) if known else {}
    lessons = profile.lessons - known.lessons if known else profile.lessons
    moved = (replace(result, profile=own) for result in profile.results)
    looks = asdict(profile.outfit).items()
    return [
        *(note_offer(own, offer) for offer in _missing_offers(profile, known)),
        *(statement for result in moved if result not in results for statement in count(result)),
        *(finish_lesson(own, lesson) for lesson in sorted(lessons)),
        *(wear(own, place, look) for place, look in looks if look not in ("", worn.get(place))),
    ]


def _missing_offers(profile: Profile, known: Profile | None) -> list[Offer]:
    """Someone known keeps their own help, so a step that they took meanwhile is offered again."""
    if known is None:
        return list(profile.offers)
    offered = {offer.step for offer in known.offers}
    return [offer for offer in profile.offers if not offer.taken and offer.step not in offered]


def _insert(table: str, row: dict[str, object], if_there: str) -> Statement:
    """A row for a profile, which is dropped if that profile has been deleted."""
    return (
        f"INSERT INTO {table} ({', '.join(row)}) SELECT {', '.join('?' * len(row))}"
        f" FROM profiles WHERE id = ? ON CONFLICT {if_there}",
        [*row.values(), row["profile"]],
    )
