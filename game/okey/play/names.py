"""What the games, levels and avatars are called, and people who have typed no name."""

from okey.direction import Name
from okey.engine.variants import VARIANTS, Game
from okey.i18n import N_, _
from okey.mascots import MASCOTS
from okey.play.seating import Level, Player

LEVELS: dict[Level, str] = {"easy": N_("Easy"), "medium": N_("Medium"), "hard": N_("Hard")}
AVATARS = {
    "otter": N_("Otter"),
    "fish": N_("Fish"),
    "ladybird": N_("Ladybird"),
    "snail": N_("Snail"),
    "heron": N_("Heron"),
    "dragonfly": N_("Dragonfly"),
}


def game_names() -> dict[Game, str]:
    return {game: _(variant.name) for game, variant in VARIANTS.items()}


def own_name(player: Player) -> str:
    """A person who has typed no name goes by their avatar's."""
    if player.mascot:
        return _(MASCOTS[player.mascot].name)
    return Name(player.name) if player.name else _(AVATARS[player.avatar])
