"""How a hand ended and why the points are what they are, in words."""

from collections.abc import Sequence
from dataclasses import replace

from okey.engine import Charge, HandResult, Rules, View
from okey.engine.scoring import FINISH_POINTS, SHOW_POINTS, side_scores
from okey.i18n import N_, _, ngettext
from okey.words import number

_STANDINGS = {
    "finisher": N_("Finished: {sum}"),
    "partner": N_("The finisher's partner: {sum}"),
    "unopened": N_("Never opened: {sum}"),
    "sets": N_("Left on the rack: {sum}"),
    "pairs": N_("Left on the rack, doubled for pairs: {sum}"),
}


def headline(view: View, names: Sequence[str], you: int | None) -> str:
    result = _result_of(view)
    if result.finisher is None:
        return _("The show ends the game") if _ended_by_show(view) else _("Nobody finished")
    lines = {
        (False, False): (_("You finished!"), _("{name} finished!")),
        (True, False): (_("You finished with the okey!"), _("{name} finished with the okey!")),
        (False, True): (_("You finished with pairs!"), _("{name} finished with pairs!")),
        (True, True): (
            _("You finished with pairs and the okey!"),
            _("{name} finished with pairs and the okey!"),
        ),
    }
    yours, theirs = lines[result.with_okey, result.with_pairs]
    if result.finisher == you:
        return yours
    return theirs.format(name=names[result.finisher])


def shared_by(view: View, names: Sequence[str], you: int | None) -> str:
    """That a finish is the partner's too. Empty where there is no partner."""
    finisher = _result_of(view).finisher
    if finisher is None or not view.rules.teams:
        return ""
    one, other = sorted(view.rules.side(finisher), key=lambda seat: seat != you)
    if one == you:
        return _("You and {other} did it together!").format(other=names[other])
    return _("{name} and {other} did it together!").format(name=names[one], other=names[other])


def reason(view: View, names: Sequence[str], you: int | None) -> str:
    """Why the points are what they are."""
    result = _result_of(view)
    if result.finisher is not None and result.charges:
        return _doublings(view, result)
    if result.finisher is not None:
        lines = {
            (False, False): _("A finish costs each opponent {points} points."),
            (True, False): _("{base} to finish × 2 for the okey = {points} from each opponent."),
            (False, True): _("{base} to finish × 2 for pairs = {points} from each opponent."),
            (True, True): _(
                "{base} to finish × 2 for pairs × 2 for the okey = {points} from each opponent."
            ),
        }
        line = lines[result.with_okey, result.with_pairs and view.rules.pairs_double]
        line = line.format(base=FINISH_POINTS, points=-min(result.changes))
    elif _ended_by_show(view):
        line = _("A score has reached 0.")
    elif result.charges and not view.stock:
        return _("The stock ran out, so everyone counts what they hold.")
    elif result.charges:
        return _("With no finisher, everyone counts what they hold.")
    elif view.stock:
        line = _("Nobody has drawn from the stock for 40 turns, so the hand costs nothing.")
    else:
        line = _("The stock ran out, so the hand costs nothing.")
    if result.shown_by is None:
        return line
    if result.shown_by == you:
        show = _("Your show also cost each opponent {points}.")
    else:
        show = _("{name}'s show also cost each opponent {points}.")
    name = names[result.shown_by]
    return f"{line}\n{show.format(name=name, points=SHOW_POINTS)}"


def show_text(name: str) -> str:
    """Why points fly in the middle of a hand."""
    return ngettext(
        "{name} showed the indicator's twin: each opponent loses {points} point.",
        "{name} showed the indicator's twin: each opponent loses {points} points.",
        SHOW_POINTS,
    ).format(name=name, points=SHOW_POINTS)


def goal(rules: Rules) -> str:
    """When the game ends, and who wins it."""
    if not rules.variant.counts_down:
        return _("The lowest total after the last hand wins.")
    if rules.hands is None:
        return _("The game ends when someone reaches 0. The highest score wins.")
    return ngettext(
        "The highest score after {hands} hand wins.",
        "The highest score after {hands} hands wins.",
        rules.hands,
    ).format(hands=rules.hands)


def scores_aloud(names: Sequence[str], scores: Sequence[int]) -> str:
    def line(name: str, score: int) -> str:
        words = ngettext("{name}: {points} point.", "{name}: {points} points.", abs(score))
        return words.format(name=name, points=number(score))

    return " ".join(map(line, names, scores))


def team_totals_aloud(view: View, names: Sequence[str]) -> str:
    """Empty where there are no teams."""
    if not view.rules.teams:
        return ""
    both = [
        _("{name} and {other} together").format(name=names[seat], other=names[seat + 2])
        for seat in (0, 1)
    ]
    return scores_aloud(both, side_scores(view.rules, view.scores))


def sums(result: HandResult) -> list[str]:
    """Each seat's whole hand of Okey 101 in one line. Classic has none."""
    bonuses = {each.seat: -each.points for each in result.penalties if each.points < 0}
    return [arithmetic(charge, bonuses.get(seat, 0)) for seat, charge in enumerate(result.charges)]


def arithmetic(charge: Charge, bonus: int = 0) -> str:
    """`bonus` is what a big opening has taken off the charge's `penalties`."""
    steps = _product(charge)
    if paid := charge.penalties + bonus:
        steps = _("{sum} + {points} in penalties").format(sum=steps, points=paid)
    if bonus:
        steps = _("{sum} − {points} for a big opening").format(sum=steps, points=bonus)
    if steps != number(charge.base):
        steps = f"{steps} = {number(charge.total)}"
    return _(_STANDINGS[charge.standing]).format(sum=steps)


def ending(charge: Charge) -> str:
    """The same, for a sheet on which the penalties have lines of their own."""
    return arithmetic(replace(charge, penalties=0, total=charge.total - charge.penalties))


def _product(charge: Charge) -> str:
    factors = [number(charge.base), *["2"] * charge.doubled]
    if charge.multiplier > 1 and charge.base:
        factors.append(str(charge.multiplier))
    return " × ".join(factors)


def _doublings(view: View, result: HandResult) -> str:
    doublings = [
        line
        for line, applies in (
            (_("× 2 for finishing with an okey."), result.with_okey),
            (_("× 2 for doing it all in one turn."), result.in_one_turn),
            (_("× 2 for opening with pairs."), result.with_pairs),
        )
        if applies
    ]
    if not result.in_one_turn and _opened_on_last_turn(view):
        doublings.append(_("No × 2 for one turn, as someone had already opened."))
    return " ".join(doublings) or _("A plain finish: nothing is doubled.")


def _opened_on_last_turn(view: View) -> bool:
    return any(made and made.turn == view.turns_played - 1 for made in view.openings)


def _result_of(view: View) -> HandResult:
    assert view.result is not None
    return view.result


def _ended_by_show(view: View) -> bool:
    return view.rules.variant.counts_down and min(view.scores) <= 0
