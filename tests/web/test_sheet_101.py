"""The browser's way to a table of 101 against the mascots, and that table's rules."""

from okey.engine import CAFE_PENALTIES, Rules


def test_the_sheet_starts_at_cezali_in_turkish_remembers_and_deals_at_once(phones, server):
    phone = phones(locale="tr")
    phone.page.goto(server.url)
    for key in ("101", "experience:played", "teams:true", "length:5 hands", "level:easy"):
        phone.press(key)
    phone.page.reload()
    phone.press("101")
    assert phone.faults() == []
    phone.press("start")
    phone.wait_for_table()
    table = server.table(phone.table_code)
    assert table.rules == Rules(game="101", teams=True, hands=5, **CAFE_PENALTIES)
    assert {table.seats[seat].level for seat in (1, 2, 3)} == {"easy"}


def test_a_guest_reads_the_rules_that_hold_though_no_menu_offers_them(phones, server):
    host, guest = phones(), phones()
    host.page.goto(server.url)
    rules = {"game": "101", "add_limit": 3, "okey_swap": "off", "lost_okey_penalty": True}
    host.page.evaluate(
        "(rules) => localStorage.setItem('okey-1:rules', JSON.stringify(rules))", rules
    )
    guest.join(f"{server.url}/t/{host.host(server.url, 'Ada')}", "Bora")
    guest.see(".terms", "Own rules")
    guest.press("rules")
    assert "Lost okey penalty" not in guest.see(".book", "Limit on adding").inner_text()
    guest.press("part:book")
    guest.see(".point", "no more than 3 in one turn")
    guest.see(".point", "Nobody may swap")
    for key in ("house", "topic:adding", "add_limit:2"):
        host.press(key)
    guest.see(".point", "no more than 2 in one turn")
    host.press("topic:penalties")
    assert host.page.locator(".idle").count() == 2
