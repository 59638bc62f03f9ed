"""Who pays a penalty and why, in words."""

from collections.abc import Sequence

from okey.engine import Penalty
from okey.engine.events import Cause
from okey.i18n import N_, _
from okey.words import number, tile_name

_LABELS: dict[Cause, str] = {
    "okey": N_("Threw an okey"),
    "fits": N_("Threw a tile that fits"),
    "swaps": N_("Threw an okey's tile"),
    "feed": N_("Fed an opening"),
    "lost_okey": N_("Lost an okey"),
    "big_opening": N_("Big opening"),
}
_YOURS: dict[Cause, str] = {
    "okey": N_("You pay {points} for throwing an okey."),
    "fits": N_("You pay {points}: the {tile} fits a set on the table."),
    "swaps": N_("You pay {points}: the {tile} could win an okey from the table."),
    "feed": N_("You pay {points}: {other} opened with your {tile}."),
    "lost_okey": N_("You pay {points}: {other} won the okey that you laid."),
    "big_opening": N_("A big opening! You score {points}."),
}
_THEIRS: dict[Cause, str] = {
    "okey": N_("{name} pays {points} for throwing an okey."),
    "fits": N_("{name} pays {points}: the {tile} fits a set on the table."),
    "swaps": N_("{name} pays {points}: the {tile} could win an okey from the table."),
    "feed": N_("{name} pays {points} for the {tile} that {other} opened with."),
    "lost_okey": N_("{name} pays {points} for the okey that {other} won."),
    "big_opening": N_("A big opening! {name} scores {points}."),
}
_BY_YOU: dict[Cause, str] = {
    "feed": N_("{name} pays {points} for the {tile} that you opened with."),
    "lost_okey": N_("{name} pays {points} for the okey that you won."),
}


def label(penalty: Penalty) -> str:
    """The cause in a few words, for a line of the score sheet."""
    return _(_LABELS[penalty.why])


def sentence(penalty: Penalty, names: Sequence[str], you: int | None) -> str:
    line = _YOURS[penalty.why] if penalty.seat == you else _THEIRS[penalty.why]
    if penalty.by == you:
        line = _BY_YOU.get(penalty.why, line)
    return _(line).format(
        name=names[penalty.seat],
        other=names[penalty.by],
        points=number(penalty.points),
        tile="" if penalty.tile is None else tile_name(penalty.tile),
    )
