"""A partnered table with the café's penalties, on a phone."""

from tools.support import phone_positions
from tools.support.hands.cafe import ONE_ROUND, THE_FINISH, costly_hand
from tools.support.tours.browser_cafe import others_play, sit_with_friends


def texts(phone, selector):
    return [" ".join(text.split()) for text in phone.page.locator(selector).all_inner_texts()]


def test_a_penalty_is_seen_undone_written_on_the_sheet_and_parted_in_the_result(phones, server):
    phone = phones()
    code = sit_with_friends(phone, server, costly_hand(*ONE_ROUND[:3]))
    others_play(server, code, *ONE_ROUND[3:5])
    phone.see(".slip + .slip")
    assert texts(phone, ".slip")[0].endswith("You pay 130: Gökçe opened with your black 13. +130")
    assert texts(phone, ".teams p") == ["Us 130", "Them 0"]
    assert texts(phone, ".facts") == ["6 Opened 150", "11 Opened 104", "21", "21"]
    assert phone.faults() == []
    server.inside(lambda: server.rooms[code].scheduler.undo(None))
    phone.see(".slip", "Undone: You pay 101")
    assert (len(texts(phone, ".slip")), texts(phone, ".teams p")[0]) == (1, "Us 29")

    others_play(server, code, *ONE_ROUND[4:])
    phone.see(".teams", "231")
    phone.press("scores")
    assert texts(phone, ".yazboz :is(tbody, tfoot) tr") == [
        "Big opening −101",
        "Fed an opening +130",
        "Lost an okey +101",
        "Threw a tile that fits +101",
        "Threw an okey +101",
        "Total 130 101 101 0",
        "Team 231 101",
    ]
    phone.press("close")

    others_play(server, code, *THE_FINISH)
    phone.headline()
    assert texts(phone, ".side .figures") == [
        *("Us +130 130", "You +29 29", "Bo +101 101"),
        *("Them +458 458", "Gökçe +256 256", "Abdurrahman +202 202"),
    ]
    assert texts(phone, '[data-seat="0"] .item > :last-child') == ["−101", "−101", "+130", "+101"]
    assert phone.faults() == []
    phone.press("table")
    assert texts(phone, "dialog[open], .slip") == []
    phone.press("result")
    phone.see('dialog.result [data-key="next"]')


def test_okeys_and_taken_tiles_explain_themselves_and_an_expert_goes_unaided(phones, server):
    phone = phones()
    code = sit_with_friends(phone, server, phone_positions.full_cafe_table())
    others_play(server, code, "draw")
    phone.tap(phone.see(".set:has(.okey)"))
    phone.see(".prompt", "This okey stands for the yellow 12.")
    assert phone.see(".piece.wins").get_attribute("data-piece") == "Y12"
    phone.throw("Y12")
    phone.see("dialog.ask", "It could win an okey from the table.")
    phone.press("keep")

    for key in ("menu", "help", "fit_marks:false", "throw_warning:false", "pile_browsing:false"):
        phone.press(key)
    phone.press("done")
    phone.press("pile:across")
    phone.see(".prompt", "switched off")
    phone.tap(phone.piece("B13"))
    assert texts(phone, ".piece.fits, .set.lit, dialog[open]") == []
    phone.press("pile:mine")
    phone.see(".slip", "You pay 101: the blue 13 fits a set on the table.")

    server.play_on(code, costly_hand(*ONE_ROUND))
    phone.see('.table[data-can~="take"]')
    with phone.moving():
        phone.press("pile:left")
    taken = phone.see(".piece.taken")
    assert taken.evaluate("node => getComputedStyle(node, '::after').content") == '"Taken"'
    with phone.moving():
        phone.drag(taken, phone.control("pile:left"))
    assert server.state(code).hand.piles[3][-1].name == "K1"
