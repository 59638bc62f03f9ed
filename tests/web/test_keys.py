"""Hands played by key events alone. After every key, the focus must be ringed and in sight."""

import pytest

from okey.engine import Rules
from tools.support import axe, phone_positions
from tools.support.hands.swaps import TO_ADD, TO_CHOOSE, a_swap_to_make
from tools.support.typist import Typist

# The indicator's twin to show, an okey, and two tiles to wait for.
CLASSIC = "R1 R2 R3 Y4 Y5 Y6 Y7 K9 B9 R9 K11 B7 B6 Y12 K2"
OPENS = "R11 R12 R13 K11 K12 K13 Y11 Y12 Y13 B11 B12 B13 R1 R2 R3 K5 K6 K7 Y2 Y3 B9 K1"


@pytest.fixture
def typist(phones):
    return Typist(phones((1024, 600), touch=False))


def sit(typist, server, record):
    """Host a table for this record's game, and start it there."""
    phone, rules = typist.phone, record.rules
    typist.page.goto(server.url)
    phone.see(".games")
    typist.choose("friends")
    phone.see("[name=name]:focus")
    typist.page.keyboard.type("Dot")
    typist.choose("create")
    code = phone.see(".invitation .code").inner_text().replace(" ", "")
    for key in (f"game:{rules.game}", f"seats:{rules.players}", "chat:true"):
        typist.choose(key)
        phone.see(f'[data-key="{key}"][aria-pressed=true]:focus')
    server.play_on(code, record)
    phone.see(".piece:focus")
    return code


def finish_by_hints(typist):
    while typist.wait_for_turn():
        typist.follow_hint()
    if "party" in typist.phone.see("dialog:is(.party, .result)").get_attribute("class"):
        typist.press("Escape")
    typist.phone.see('dialog.result [data-key="next"]:focus')


def deal_again(typist):
    typist.press("Enter")
    typist.phone.see('.actions [data-key="teach"]')
    assert typist.focus in typist.phone.tiles


@pytest.mark.thorough
def test_a_whole_hand_of_classic(typist, server):
    phone = typist.phone
    record = phone_positions.played(CLASSIC, rules=Rules(players=2), stock="Y1 K12 Y1 B13 R13 K13")
    code = sit(typist, server, record)
    typist.move("s")
    assert typist.told[-1] == "You showed blue 6."

    dealt = phone.rack
    typist.go_to_tile("R1")
    typist.press("Enter ArrowRight ArrowRight ArrowDown")
    assert "R1" in phone.rack[1].split()
    assert (typist.press("Escape"), phone.rack) == ("R1", dealt)
    typist.press("Enter ArrowDown End Enter")
    assert phone.rack[1].endswith(" R1") and not phone.has(".chosen")
    typist.press("1")
    phone.see(".narration", "red 1, red 2, red 3.")
    phone.see('[aria-label^="red 1, in a set, row"]:focus')
    typist.press("Shift+Enter ArrowUp ArrowDown End Enter")
    assert phone.rack[1].endswith(" R1 R2 R3")
    typist.go_to_tile("B7")
    typist.press("x")
    phone.see('[aria-label^="blue 7, the okey, face down"]:focus .back')

    step = phone.about_table("step")
    assert typist.press("c") == "chat"
    typist.page.keyboard.type("that had 1 d\n")
    phone.see(".log", "that had 1 d")
    assert typist.press("Escape p Escape k") == "done"
    assert axe.violations(typist.page) == []
    typist.choose("shortcuts:false")
    assert typist.press("Escape t Escape") == "piles"
    assert (phone.about_table("step"), phone.has("dialog.ask")) == (step, False)
    typist.choose("keys")
    typist.choose("shortcuts:true")
    assert typist.press("Escape") == "B7"

    typist.go_to_tile("K2")
    typist.press("Enter")
    typist.go_to("pile:mine", "ArrowUp")
    assert typist.move("Enter") in phone.tiles
    typist.wait_for_turn()
    assert "You threw black 2." in typist.told and " threw " in typist.told[-1]
    assert typist.move("d") == server.state(code).hand.racks[0][-1].name
    typist.go_to_tile("B6")
    typist.move("t")
    assert "B6" not in phone.tiles
    typist.wait_for_turn()
    # Both keys are pressed before the server can answer the first.
    kept = phone.tiles
    typist.page.evaluate(
        "for (const key of 'dt') document.activeElement.dispatchEvent("
        "new KeyboardEvent('keydown', { key, bubbles: true }))"
    )
    phone.see(".narration", "You threw blue 13.")
    assert phone.tiles == kept
    finish_by_hints(typist)
    assert server.state(code).hand.result.finisher == 0
    deal_again(typist)


def test_a_whole_hand_of_101(typist, server):
    phone = typist.phone
    rules = Rules(game="101", players=2)
    code = sit(typist, server, phone_positions.played(OPENS, rules=rules, stock="K2 R4 K2 Y4"))
    typist.go_to_tile("K1")
    typist.move("t")
    typist.wait_for_turn()
    taken = typist.move("a")
    phone.see(f'[data-piece="{taken}"][aria-label*="Taken"]:focus')
    typist.move("g")
    drawn = typist.move("d")
    typist.press("b")
    phone.see('[data-key="lay"].go')
    typist.move("o")
    assert typist.told[-1].startswith("You opened. Set 1: ")
    laid = len(server.state(code).hand.sets)
    typist.move("u")
    phone.see(".bars i")
    typist.go_to_tile("R1")
    typist.press("Shift+Enter ArrowUp ArrowUp Enter")
    phone.see(".prompt.remark", "101")
    assert laid > 1 and not phone.has(".set, .lifted")
    typist.move("o")
    typist.move("u")
    assert (server.state(code).hand.sets, len(phone.tiles)) == ((), 22) and drawn in phone.tiles
    finish_by_hints(typist)
    assert server.state(code).hand.result.finisher == 0
    deal_again(typist)


def test_101s_sets_are_played_on_and_a_won_okey_is_placed(typist, server):
    phone = typist.phone
    code = sit(typist, server, a_swap_to_make(*TO_CHOOSE))
    rack, sets = phone.rack, len(server.state(code).hand.sets)
    typist.go_to("set:0", "Shift+Tab")
    visited = {typist.focus}
    for key in ("ArrowLeft", "ArrowRight"):
        while typist.focus.startswith("set:"):
            visited.add(typist.focus)
            last = typist.focus
            if typist.press(key) == last:
                break
        if not typist.focus.startswith("set:"):
            typist.go_to(last)
    assert len(visited) == sets
    while typist.focus not in phone.tiles:
        typist.press("Tab")

    def swap():
        typist.go_to_tile("R12")
        typist.press("Enter")
        typist.go_to("set:4", "ArrowUp")
        assert typist.press("Enter").startswith("place:")

    swap()
    assert (typist.press("Escape"), phone.rack, phone.has(".won")) == ("R12", rack, False)
    swap()
    assert axe.violations(typist.page) == []
    typist.go_to("place:2:low", "ArrowRight")
    typist.move("Enter")
    assert server.state(code).hand.sets[2].tiles[0].tile.name == "B7"
    typist.move("u")
    swap()
    while typist.focus not in phone.tiles:
        typist.press("ArrowDown")
    for tile in ("R8", "Y8"):
        typist.go_to_tile(tile)
        typist.press("Enter")
    typist.move("o")
    assert len(server.state(code).hand.sets) == sets + 1

    server.play_on(code, a_swap_to_make(*TO_ADD))
    phone.see('[data-piece="R8"]')
    assert [typist.follow_hint() for _ in range(3)] == ["swap", "add", "finish"]


def test_a_guest_picks_an_animal_and_joins_by_the_arrows(typist, phones, server):
    code = phones().host(server.url, "Ada")
    typist.page.goto(server.url)
    typist.phone.see(".games")
    assert typist.press("ArrowDown") == "learn"
    assert typist.press("ArrowDown Enter") == "code"
    typist.go_to("name", "ArrowUp")
    typist.page.keyboard.type("Dot")
    animal = typist.press("ArrowDown ArrowLeft Enter").removeprefix("avatar:")
    typist.go_to("code", "ArrowDown")
    typist.page.keyboard.type(f"{code}\n")
    typist.phone.see(f'.lobby .place:has-text("Dot") img[src$="/{animal}.svg"]')
    typist.phone.see(".lobby :focus")
