"""The text that a server keeps for a seat: its rack, and then the racks that Undo needs."""

from okey.errors import BadInput
from okey.play.rack import FEWEST_COLUMNS, TIERS, Rack
from okey.play.rack_past import Past

_BETWEEN = "\n\n"


def kept_text(rack: Rack, past: Past, most: int) -> str:
    """If they do not all fit the oldest stay, since those hold every tile of the later ones."""
    texts = ["\n".join(each.rows()) for each in (rack, *past)]
    while len(texts) > 1 and len(_BETWEEN.join(texts)) > most:
        texts.pop()
    return _BETWEEN.join(texts)


def kept_racks(text: str) -> list[Rack]:
    """Nothing if the text is a browser's, which has a shape of its own."""
    try:
        racks = [Rack.from_rows(part.split("\n")) for part in text.split(_BETWEEN)]
    except BadInput:
        return []
    return racks if all(map(_is_whole, racks)) else []


def _is_whole(rack: Rack) -> bool:
    even = [len(tier) for tier in rack.tiers] == [rack.columns] * TIERS
    return even and rack.columns >= FEWEST_COLUMNS
