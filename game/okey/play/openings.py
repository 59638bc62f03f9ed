"""Each player's opening in Okey 101, and what a seat's own must reach, in words."""

from okey.engine import Opening, View
from okey.engine.okey101.table_moves import PAIRS_TO_OPEN, POINTS_TO_OPEN
from okey.i18n import _, ngettext


def opening_text(opening: Opening | None) -> str:
    if opening is None:
        return _("Not opened")
    if opening.pairs:
        return _pairs(opening.value)
    return _("Opened {points}").format(points=opening.value)


def targets(view: View) -> list[str]:
    """What the counter's numbers leave unsaid: an opening to beat, and the big opening's mark."""
    if view.seat is None or view.result or view.openings[view.seat]:
        return []
    to_beat = [str(view.points_to_open - 1)] if view.points_to_open > POINTS_TO_OPEN else []
    to_beat += [_pairs(view.pairs_to_open - 1)] if view.pairs_to_open > PAIRS_TO_OPEN else []
    lines = [_("To beat: {opening}").format(opening=" / ".join(to_beat))] if to_beat else []
    if view.rules.big_opening is not None:
        lines.append(_("Big opening: {points}").format(points=view.rules.big_opening))
    return lines


def _pairs(count: int) -> str:
    return ngettext("{count} pair", "{count} pairs", count).format(count=count)
