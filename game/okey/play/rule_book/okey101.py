"""The rules and tips of Okey 101, under every house rule."""

from okey.i18n import N_
from okey.play.rule_book.points import Page, Point, at_tables_with
from okey.play.rule_choices import RISING_IN_TEAMS, SWAPPING, Condition

_PARTNERS = "avatars/otter", "avatars/heron"

OKEY_101 = (
    Page(
        N_("Okey 101"),
        (
            Point(
                N_("You hold 21 tiles. Draw and throw as in classic Okey, with the same sets."),
                "R1 R2 R3 | B9 Y9 K9",
                "sets",
            ),
            Point(
                N_("A 1 may follow 13 as the last tile of a run."),
                "Y12 Y13 Y1",
                "sets",
                at_tables_with(run_12_13_1=True),
            ),
            Point(
                N_("A run ends at 13. A 1 may not follow it."),
                "Y12 Y13 Y1",
                "not sets",
                at_tables_with(run_12_13_1=False),
            ),
            Point(N_("Lay your tiles on the table. Throwing your last tile is the finish."), "K12"),
            Point(N_("Points are bad here: the lowest total after the last hand wins."), ""),
        ),
    ),
    Page(
        N_("Opening"),
        (
            Point(
                N_(
                    "First you must open, by laying sets worth 101 or more at once. These make 102."
                ),
                "R11 R12 R13 | K11 K12 K13 | Y9 Y10 Y11",
                "sets",
            ),
            Point(
                N_("Or open with five pairs or more. Then you lay only pairs."),
                "R2 R2 | Y4 Y4 | B7 B7 | K8 K8 | B12 B12",
                "pairs",
            ),
            Point(
                N_(
                    "A tile is worth its number, and an okey the tile it stands for. These make 30."
                ),
                "K9 R6 K11",
                "sets",
            ),
        ),
    ),
    Page(
        N_("More about opening"),
        (
            Point(
                N_(
                    "Each opening must beat the best so far: 103 after 102, and six pairs"
                    " after five."
                ),
                "R11 R12 R13 | K11 K12 K13 | Y9 Y10 Y11",
                when=at_tables_with(rising_opening=True),
            ),
            Point(
                N_("You must beat your partner's opening too."),
                "",
                when=Condition(RISING_IN_TEAMS.has | {"rising_over_partner": True}),
                art=_PARTNERS,
            ),
            Point(
                N_("You need not beat your partner's opening, only your opponents'."),
                "",
                when=Condition(RISING_IN_TEAMS.has | {"rising_over_partner": False}),
                art=_PARTNERS,
            ),
            Point(
                N_(
                    "Open with {big_opening} points or more, or with seven pairs, and score"
                    " −101 at once."
                ),
                "R2 R2 | Y4 Y4 | B7 B7 | K8 K8 | R10 R10 | B12 B12 | Y13 Y13",
                "pairs",
                Condition(unless={"big_opening": None}),
            ),
        ),
    ),
    Page(
        N_("Adding and swapping"),
        (
            Point(
                N_("Once open, you may lay more. From your next turn, add to anyone's sets."),
                "B4 B5 B6 | B7",
                when=at_tables_with(add_on_opening_turn=False),
            ),
            Point(
                N_("Once open, you may lay more, and add to anyone's sets in that same turn."),
                "B4 B5 B6 | B7",
                when=at_tables_with(add_on_opening_turn=True),
            ),
            Point(
                N_(
                    "At each end of a run, you may add no more than {add_limit} in one turn."
                    " A tile that has to wait still costs 101 to throw."
                ),
                "B4 B5 B6 | B7 B8",
                when=Condition(unless={"add_limit": None}),
            ),
            Point(
                N_("Once someone opens with pairs, every open player may lay them."),
                "Y4 Y4 | K8 K8",
                "pairs",
                at_tables_with(pairs_after_sets=True),
            ),
            Point(
                N_("Swap the real tile for an okey on the table, and play that okey again."),
                "K9 R6 K11 | K10",
                when=at_tables_with(okey_swap="replay"),
            ),
            Point(
                N_("Swap the real tile for an okey on the table. You may keep that okey."),
                "K9 R6 K11 | K10",
                when=at_tables_with(okey_swap="keep"),
            ),
            Point(
                N_("An okey on the table stays there. Nobody may swap for it."),
                "K9 R6 K11",
                when=at_tables_with(okey_swap="off"),
            ),
            Point(
                N_("An okey in a group can be won with either missing colour."),
                "Y9 B9 R6 | K9 | R9",
                when=Condition({"group_swap": "any"}, SWAPPING.unless),
            ),
            Point(
                N_(
                    "An okey in a group can be won only when the group has four tiles. You"
                    " may add the fourth and swap in one turn."
                ),
                "Y9 B9 K9 R6 | R9",
                when=Condition({"group_swap": "full"}, SWAPPING.unless),
            ),
            Point(
                N_("A tile taken from the left must go on the table, or be given back."),
                "Y8",
            ),
        ),
    ),
    Page(
        N_("Points in 101"),
        (
            Point(
                N_("The finisher gets −101. The others count their racks, with an okey as 101."),
                "B2 K7 Y12",
            ),
            Point(N_("Never opening costs 202. A pairs opener's rack counts twice."), "Y4 Y4"),
            Point(
                N_("Finishing with an okey, in one turn, or with pairs each doubles the scores."),
                "R6",
                when=at_tables_with(one_turn_double="always"),
            ),
            Point(
                N_(
                    "Finishing with an okey or with pairs doubles the scores. So does"
                    " finishing in one turn, if nobody else has opened."
                ),
                "R6",
                when=at_tables_with(one_turn_double="first"),
            ),
            Point(
                N_(
                    "Partners' scores are added. When one finishes, the other's rack costs nothing."
                ),
                "",
                when=at_tables_with(teams=True),
                art=_PARTNERS,
            ),
        ),
    ),
    Page(
        N_("What costs a penalty"),
        (
            Point(
                N_("Throwing an okey, or a tile that fits the table, costs 101."), "B4 B5 B6 | B7"
            ),
            Point(
                N_("Throwing a tile that could win an okey from the table costs 101."),
                "K9 R6 K11 | K10",
                when=Condition({"swap_throw_penalty": True}, SWAPPING.unless),
            ),
            Point(
                N_(
                    "If the next player opens with your throw, you pay 10 times its number:"
                    " 120 for this 12. If they open with pairs, you pay 20 times."
                ),
                "R11 | R12 | R13",
                when=at_tables_with(feed_penalty=True),
            ),
            Point(
                N_("You pay 101 when an opponent wins an okey that you put on the table."),
                "B2 B3 R6 | B4",
                when=Condition({"lost_okey_penalty": True}, SWAPPING.unless),
            ),
            Point(
                N_(
                    "A penalty is scored at once, and is never doubled. Your finishing throw"
                    " is free."
                ),
                "K12",
            ),
        ),
    ),
    Page(
        N_("Tips for 101"),
        (
            Point(
                N_("Before you open, keep high tiles: they reach 101 sooner."),
                "K11 K12 K13",
                "sets",
            ),
            Point(
                N_("After you open, throw high tiles: they cost the most."),
                "Y13 | B12",
                when=at_tables_with(feed_penalty=False),
            ),
            Point(
                N_("Until the next player has opened, a low tile is the cheaper one to risk."),
                "Y2 | B3",
                when=at_tables_with(feed_penalty=True),
            ),
            Point(
                N_("Watch the stock. A hand of 101 is short, so open when you can."),
                "R10 Y10 B10",
                "sets",
            ),
            Point(N_("Never be caught holding an okey. Add it to any run."), "B4 B5 B6 R6", "sets"),
        ),
    ),
)
