"""The rules and tips of classic Okey."""

from okey.i18n import N_
from okey.play.rule_book.points import Page, Point, at_tables_with

CLASSIC = (
    Page(
        N_("Your turn"),
        (
            Point(
                N_("You hold 14 tiles. Be the first to put them all into sets."),
                "R1 R2 R3 | B9 Y9 K9",
                "sets",
            ),
            Point(
                N_("First draw from the stock, or take the tile just thrown on your left."), "B4"
            ),
            Point(N_("Then throw one tile on your own pile. Play goes round to the right."), "K12"),
            Point(
                N_("Whoever starts has 15 tiles, and only throws. You may look through any pile."),
                "Y2 K7 R11 B1",
            ),
        ),
    ),
    Page(
        N_("Runs and groups"),
        (
            Point(
                N_("A run is three or more numbers in a row, in one colour."), "B4 B5 B6 B7", "sets"
            ),
            Point(N_("A 1 may follow 13 as the last tile of a run."), "Y12 Y13 Y1", "sets"),
            Point(N_("Nothing may come after that 1."), "Y13 Y1 Y2", "not sets"),
            Point(
                N_("A group is three or four of one number, each in a different colour."),
                "R8 Y8 B8 K8",
                "sets",
            ),
        ),
    ),
    Page(
        N_("The okey"),
        (
            Point(N_("One tile is turned up at the deal. It is the indicator."), "R5"),
            Point(
                N_("The okey is the same colour, one higher. After 13 comes 1. It glows gold."),
                "R6 R6",
            ),
            Point(N_("An okey is wild: it stands for any tile you need."), "K9 R6 K11", "sets"),
            Point(
                N_("A false joker is not wild. It plays as the okey's own colour and number."),
                "F R7 R8",
                "sets",
            ),
        ),
    ),
    Page(
        N_("Finishing"),
        (
            Point(
                N_("When 14 of your 15 tiles are in sets, lay the last one on the middle."),
                "R1 R2 R3 | B4 B5 B6 B7 | Y9 B9 K9 | K10 K11 K12 K13",
                "sets",
            ),
            Point(
                N_("Seven pairs also finish. A pair is two identical tiles."),
                "R2 R2 | Y4 Y4 | B7 B7 | K8 K8 | R10 R10 | B12 B12 | Y13 Y13",
                "pairs",
            ),
            Point(
                N_("An okey pairs with anything. Sets and pairs are never mixed."), "K3 R6", "pairs"
            ),
        ),
    ),
    Page(
        N_("Points"),
        (
            Point(
                N_(
                    "A finish takes 2 points from each opponent. If nobody finishes, none are lost."
                ),
                "B1 B2 B3",
            ),
            Point(
                N_("That is doubled if your last tile is an okey, and doubled for seven pairs."),
                "R6 | Y4 Y4",
                when=at_tables_with(pairs_double=True),
            ),
            Point(
                N_("That is doubled if your last tile is an okey."),
                "R6",
                when=at_tables_with(pairs_double=False),
            ),
            Point(
                N_("On your first turn, show the indicator's twin: each opponent loses 1."),
                "R5 | R5",
                when=at_tables_with(show_indicator=True),
            ),
            Point(N_("The game ends when someone reaches 0. The highest score wins."), ""),
        ),
    ),
    Page(
        N_("Tips for winning"),
        (
            Point(N_("Keep neighbours. Either a 6 or a 9 completes these two."), "B7 B8"),
            Point(N_("Throw lonely tiles first, and never an okey."), "K2 | Y12"),
            Point(N_("Look through the piles. If both copies are gone, stop waiting."), "Y10 Y10"),
            Point(
                N_("With five pairs, go for seven: it scores double."),
                "R2 R2 | B7 B7 | K8 K8",
                when=at_tables_with(pairs_double=True),
            ),
        ),
    ),
)
