"""People at a phone's table are whole animals, with the desktop's moods."""

from okey.play.names import AVATARS
from tools.support.clients import fetched


def test_a_friend_is_an_animal_that_moves_and_ones_own_is_not_fetched(phones, server):
    host, guest, asked = phones(), phones(), []
    host.page.on("request", lambda request: asked.append(request.url))
    code = host.host(server.url, "Ada", "seats:2")
    guest.page.goto(f"{server.url}/t/{code}")
    guest.press("avatar:heron")
    guest.press("join")
    host.see(".place", "Heron")
    host.start()
    host.page.wait_for_selector('.seat.across .puppet [fill^="url(#heron-"]')
    art = {url.rpartition("/")[2] for url in asked if "/art/animals/" in url}
    assert art == {"heron.svg", "heron.json", "moods.json"}
    host.tap(host.see(".seat.across .figure"))
    host.page.wait_for_selector('.seat.across .puppet [fill^="url(#emotes-"]')


def test_every_avatar_is_still_served_where_it_was(server):
    assert {fetched(f"{server.url}/art/avatars/{name}.svg")[0] for name in AVATARS} == {200}
