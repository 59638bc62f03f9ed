"""The family's profiles, and their results."""

from dataclasses import replace

from okey.engine import View
from okey.play.record import Record
from okey.play.seating import Level, Player, Seating
from okey.progress.experience import with_experience
from okey.progress.looks import may_wear
from okey.progress.next_steps import ANSWERED, Step, wins_of
from okey.progress.online import Tally, online_results
from okey.progress.profile import Offer, Profile
from okey.progress.results import Result, begun_tries, results_of
from okey.progress.stakes import Stakes, fresh_id
from okey.storage import profile_changes as changes
from okey.storage.disk import Disk
from okey.storage.profile_files import ProfileFiles
from okey.storage.values import fit_name


class Profiles:
    """There is always at least one, which has no name until it is given one."""

    def __init__(self, disk: Disk, level: Level = "medium") -> None:
        """`level` is the mascots' level for a profile that has none of its own."""
        self._files = ProfileFiles(disk, level)

    @property
    def everyone(self) -> list[Profile]:
        return self._files.family.everyone

    @property
    def current(self) -> Profile:
        """Who plays alone, learns and chooses the looks. Each running copy has its own."""
        return self._files.family.current

    @property
    def me(self) -> Player:
        return self.current.player

    def find(self, profile: str) -> Profile | None:
        return self._files.family.find(profile)

    def named(self, name: str) -> Profile | None:
        return self._files.family.named(name)

    def owner(self, player: Player) -> Profile | None:
        """The profile that gets this seat's results."""
        return self._files.family.owner(player)

    def refresh(self) -> None:
        """Take in what another running copy has written, or a file that has been put back."""
        self._files.catch_up()

    def choose(self, profile: str) -> None:
        self._files.choose(profile)

    def add(self, player: Player) -> Player:
        """A new profile like this player, or else the one that already has the name."""
        self.refresh()
        name = fit_name(player.name)
        if known := self.named(name):
            return known.player
        player = replace(player, name=name, profile=fresh_id())
        self._files.write(*changes.add(player))
        return player

    def rename(self, profile: str, name: str) -> bool:
        """False if the name is someone else's."""
        self.refresh()
        name = fit_name(name)
        if (known := self.named(name)) and known.id != profile:
            return False
        self._change(Player(profile=profile, name=name), "name")
        return True

    def keep_avatar(self, player: Player) -> None:
        self._change(player, "avatar")

    def keep_help(self, player: Player, since: Player | None = None) -> None:
        """With `since`, only what differs from it: a saved game's seat may be out of date."""
        if (known := self.find(player.profile)) is None:
            return
        before = since or known.player
        changed = {
            n: value for n in changes.HELP if (value := getattr(player, n)) != getattr(before, n)
        }
        if player.experience in ("", before.experience):
            self._change(player, *(name for name in changed if name != "experience"))
            return
        answer = replace(with_experience(known.player, player.experience), **changed)
        answered = Offer(ANSWERED, wins_of(known), taken=True)
        self._files.write(
            changes.update(answer if since else player, *changes.HELP),
            changes.note_offer(known.id, answered),
        )

    def as_they_are_now(self, seating: Seating) -> Seating:
        """Each person, at the table or away from it, with their profile's name, face and help."""
        for seat, player in enumerate(seating.players):
            if profile := self.owner(seating.owner(seat)):
                now = replace(player, plays_for=profile.player) if player.mascot else profile.player
                seating = seating.with_player(seat, now)
        return seating

    def answer_step(self, profile: Profile, step: Step, taken: bool) -> None:
        noted = changes.note_offer(profile.id, Offer(step.name, wins_of(profile), taken))
        change = changes.update(step.taken_by(profile.player), step.field, "experience")
        self._files.write(noted, *([change] if taken else []))

    def delete(self, profile: str) -> None:
        """With all that they did. If nobody is left, a new profile with no name takes over."""
        self._files.write(*changes.delete(profile))

    def finish_lesson(self, lesson: str) -> None:
        self._files.write(changes.finish_lesson(self.current.id, lesson))

    def wear(self, place: str, look: str, profile: str = "") -> bool:
        """False if that profile, or else the current one, has not unlocked it."""
        wearer = self.find(profile) if profile else self.current
        if wearer is None or not may_wear(place, look, wearer.pearls):
            return False
        self._files.write(changes.wear(wearer.id, place, look))
        return True

    def count(self, record: Record, seating: Seating, stakes: Stakes) -> bool:
        """Count a game that is over, unless it has been. True once that is safe on the disk."""
        return self._keep(results_of(record, self._with_owners(seating), stakes))

    def count_online(self, tally: Tally, view: View, seating: Seating, full_table: bool) -> bool:
        """As `count`, for the person at the view's seat."""
        return self._keep(online_results(tally, view, self._with_owners(seating), full_table))

    def note_try(self, record: Record, seating: Seating, stakes: Stakes) -> None:
        """A daily deal has been tried from its first move, whether or not it is ever finished."""
        if not any(r.id == stakes.id for profile in self.everyone for r in profile.results):
            self._keep(begun_tries(record.rules, self._with_owners(seating), stakes))

    def _with_owners(self, seating: Seating) -> Seating:
        self.refresh()
        for seat in seating.people:
            player = seating.players[seat]
            if player.profile and self._files.uses_interim and not self.owner(player):
                alone = [changes.DISMISS_STAND_IN] if len(seating.people) == 1 else []
                self._files.write(*changes.add(player), *alone)
            owner = self.owner(player)
            seating = seating.with_player(seat, replace(player, profile=owner.id if owner else ""))
        return seating

    def _keep(self, results: list[Result]) -> bool:
        return self._files.write(*(part for result in results for part in changes.count(result)))

    def _change(self, player: Player, *names: str) -> None:
        """Only what differs is written, so that another copy's changes to the rest are kept."""
        if known := self.find(player.profile):
            changed = [n for n in names if getattr(player, n) != getattr(known.player, n)]
            if changed:
                self._files.write(changes.update(player, *changed))
