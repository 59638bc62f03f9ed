"""The rack, the felt and each spot on them, in words."""

from collections.abc import Hashable
from itertools import groupby

from okey import words
from okey.coach.advice import progress
from okey.engine import Tile, View
from okey.engine.okey101.charges import rack_points
from okey.i18n import N_, _, ngettext
from okey.play.arranging import marks
from okey.play.names import own_name
from okey.play.okey_places import Place
from okey.play.openings import opening_text, targets
from okey.play.rack import Block, Piece, Slot
from okey.play.tally import tally
from okey_scenes import people
from okey_scenes.speech.names import tile_name, tile_names
from okey_scenes.speech.phrasing import joined, listed
from okey_scenes.table.narration.moves import set_name
from okey_scenes.table.okey101.marks import marks_on_show
from okey_scenes.table.standings import team_totals
from okey_scenes.table.state import Table

_TIERS = N_("top row"), N_("bottom row")
_IN_A = {"run": N_("in a run"), "group": N_("in a group"), "pair": N_("in a pair")}
_A = {"run": N_("A run: {tiles}"), "group": N_("A group: {tiles}"), "pair": N_("A pair: {tiles}")}
_MARKED = {"fits": N_("fits the table"), "swaps": N_("can win an okey")}
_MARKED_TILES = {
    "fits": N_("These fit the table: {tiles}"),
    "swaps": N_("These can win an okey: {tiles}"),
}


def spot_name(table: Table, spot: Hashable) -> str:
    view = table.view
    match spot:
        case Piece():
            return tile_name(table.face_of(spot), view.okey)
        case Slot():
            return _slot_name(table, spot)
        case Place(at, low) if at < len(view.sets):
            laid = (table.half.seen if table.half else view).sets[at]
            line = _("Before {tiles}") if low else _("After {tiles}")
            return line.format(tiles=tile_names(laid.tiles, view.okey))
        case "stock":
            return _stock(view)
        case "middle" | "indicator" | "okey":
            return okey_line(view)
        case "felt":
            return _("Sets that are laid go here.")
        case ("pile", int(seat)):
            return _pile(table, seat)
        case ("history", int(seat)):
            return _("All that {name} has thrown").format(name=_name(table, seat))
        case ("open", int(seat)):
            return _("{name}'s rack").format(name=_name(table, seat))
        case ("set", int(at)) if at < len(view.sets):
            return set_name(at, view.sets[at], view.okey)
    return ""


def okey_line(view: View) -> str:
    line = _("The indicator is {indicator}, so {okey} is the okey: it is wild.")
    return line.format(indicator=words.tile_name(view.indicator), okey=words.tile_name(view.okey))


def rack_in_words(table: Table) -> str:
    """As it stands, from the top left, and then what the screen shows about it."""
    view, marked = table.view, marks(table.rack, table.view)
    lines = []
    for name, cells in zip(_TIERS, table.rack.tiers, strict=True):
        pieces = [piece for piece in cells if piece]
        lines += [f"{_(name)}:"] * bool(pieces)
        for block, together in groupby(pieces, lambda piece: _block_of(piece, marked)):
            tiles = tile_names(map(table.face_of, together), view.okey)
            line = _(_A[_kind(block, view.okey)]) if block else _("Loose: {tiles}")
            lines.append(line.format(tiles=tiles))
    return joined(*lines, *standing(table))


def standing(table: Table) -> list[str]:
    """What the opening counter and the marks of 101 show, or the Helper strip."""
    view = table.view
    if view.seat is None or view.result:
        return []
    if not view.rules.variant.lays_sets:
        return _helper(view) if table.player.helper else []
    if view.openings[view.seat]:
        lines = [_("Rack total: {points}").format(points=rack_points(view.rack, view.okey))]
    else:
        counted = tally(table.rack.blocks(), view)
        sets, pairs = _("Points to open: {have} of {need}."), _("Pairs to open: {have} of {need}.")
        lines = [sets.format(have=counted.points, need=view.points_to_open)]
        lines += [pairs.format(have=len(counted.pairs), need=view.pairs_to_open)] * bool(
            counted.pairs
        )
        lines += targets(view)
    marked = marks_on_show(table)
    for mark, line in _MARKED_TILES.items():
        if tiles := [tile for tile in marked if marked[tile] == mark]:
            lines.append(_(line).format(tiles=tile_names(tiles, view.okey)))
    return lines


def table_in_words(table: Table) -> str:
    """Only what every seat can see, with what matters for the next move first."""
    view, seating = table.view, table.session.seating
    seats, left = view.rules.players, view.rules.before(table.layout.bottom)
    piles = [_pile(table, (left + step) % seats) for step in range(seats)]
    turn = "" if view.result else table.whose_turn
    if table.my_turn and not table.is_passed_round:
        turn = _("Your turn!")
    totals = zip((_("Us"), _("Them")), team_totals(table), strict=False)
    scores = [
        f"{people.name_of(seating, seat)} {words.number(score)}"
        for seat, score in enumerate(view.scores)
    ]
    return joined(
        turn,
        piles[0],
        _stock(view),
        okey_line(view),
        *piles[1:],
        *(_opened(table, seat) for seat in range(seats) if view.openings[seat]),
        *(set_name(at, laid, view.okey) for at, laid in enumerate(view.sets)),
        f"{_('Scores')}: {listed(*scores)}",
        listed(*(f"{team} {words.number(total)}" for team, (_seat, total) in totals)),
    )


def _opened(table: Table, seat: int) -> str:
    view, left = table.view, table.view.rack_sizes[seat]
    tiles = ngettext("{count} tile left", "{count} tiles left", left).format(count=left)
    name = people.name_of(table.session.seating, seat)
    return f"{name}: {listed(opening_text(view.openings[seat]), tiles)}"


def _slot_name(table: Table, slot: Slot) -> str:
    """The tile first, since the next arrow cuts the rest off."""
    view, piece = table.view, table.rack[slot]
    place = _(_TIERS[slot.tier]), _("place {number}").format(number=slot.column + 1)
    if piece is None:
        return joined(listed(_("empty"), *place))
    block = _block_of(piece, marks(table.rack, view))
    mark = None if table.half else marks_on_show(table).get(piece.tile)
    return joined(
        listed(
            tile_name(table.face_of(piece), view.okey),
            _("goes with the okey") if table.half and table.half.invites(piece) else "",
            _(_IN_A[_kind(block, view.okey)]) if block else "",
            _("Taken") if table.my_turn and piece.tile is view.taken else "",
            _(_MARKED[mark]) if mark else "",
            *place,
        )
    )


def _helper(view: View) -> list[str]:
    found = progress(view)
    if found.distance == 0:
        return [_("Your rack is ready to finish.")]
    line = ngettext("{count} tile to go.", "{count} tiles to go.", found.distance)
    faces = tile_names((tile for tile, _copies in found.live), view.okey)
    return [line.format(count=found.distance), f"{_('These would help:')} {faces}" * bool(faces)]


def _stock(view: View) -> str:
    line = ngettext("Stock, {count} tile.", "Stock, {count} tiles.", view.stock)
    return line.format(count=view.stock)


def _pile(table: Table, seat: int) -> str:
    view = table.view
    top = tile_name(view.piles[seat][-1], view.okey) if view.piles[seat] else _("empty")
    if seat == view.seat:
        line = _("Your pile: {tile}.")
    elif view.rules.after(seat) == view.seat:
        line = _("{name}'s pile, on your left: {tile}.")
    else:
        line = _("{name}'s pile: {tile}.")
    return line.format(name=_name(table, seat), tile=top)


def _name(table: Table, seat: int) -> str:
    return own_name(table.session.seating.players[seat])


def _block_of(piece: Piece, blocks: list[Block]) -> Block:
    return next((block for block in blocks if piece in block), ())


def _kind(block: Block, okey: Tile) -> str:
    if len(block) == 2:
        return "pair"
    real = [
        okey if piece.tile is Tile.F else piece.tile for piece in block if piece.tile is not okey
    ]
    return "group" if len({tile.colour for tile in real}) > 1 else "run"
