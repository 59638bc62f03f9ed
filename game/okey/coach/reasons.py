"""The reasons for a throw that both games share. `kept` is the throw that was passed over."""

from enum import Enum, unique

from okey.i18n import N_


@unique
class Common(Enum):
    LONELY = N_("Throw the {tile}: it has no friends on your rack.")
    """No other tile on the rack, okeys apart, could share a set of three or a pair."""
    SPARE_COPY = N_("Throw one {tile}: you have two.")
    NEEDED = N_("Throw the {tile}. You need the {kept}.")
    TWIN_GONE = N_("Throw the {tile}: its twin is gone, but the {kept} can still make a pair.")
    LESS_CHANCE = N_("Throw the {tile}: it has less chance of a set than the {kept}.")
    """Fewer unseen tiles make a set of it and another loose tile."""
    FEWER_FRIENDS = N_("Throw the {tile}: it has fewer friends on your rack than the {kept}.")
    LATER = N_("Throw the {tile}. The {kept} is likelier to be useful later.")
    """Hard sees a difference further ahead than any simple count does."""
    THEY_THREW = N_("Throw the {tile}: the next player threw one too. It is safer than the {kept}.")
    THEY_PASSED = N_(
        "Throw the {tile}: the next player left one before. It is safer than the {kept}."
    )
    THEY_THREW_NEAR = N_(
        "Throw the {tile}: the next player threw a {seen}, so it is safer than the {kept}."
    )
    """`seen` could share a set with the tile, and nothing that they threw could with `kept`."""
    THEY_TOOK = N_("Throw the {tile}. The {kept} is spare too, but the next player took a {seen}.")
    """`seen` could share a set with `kept`, and nothing that they took could with the tile."""
    SUITS_THEM = N_(
        "Throw the {tile}. The {kept} is spare too, but is likelier to suit the next player."
    )
    """More twos of unseen tiles make a set with `kept`."""
    EITHER_LONELY = N_("Throw the {tile} or the {kept}: neither has friends on your rack.")
    EITHER = N_("Throw the {tile} or the {kept}: one is as good as the other.")
