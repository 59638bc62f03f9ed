"""Pictures that a bad line loses come by themselves once it mends."""

import io

import pygame
import pytest

from tools.support.phone import Phone
from tools.support.relay import Relay

ON_BLACK = """() => {
    const tile = Object.assign(document.createElement("div"), {className: "tile"});
    tile.style.cssText = "--tile: 60px; position: fixed; top: 0; z-index: 99; background: black";
    document.body.append(tile);
}"""


@pytest.fixture
def phone(browser):
    phone = Phone(browser)
    yield phone
    phone.close()


def has_a_face(page):
    shot = page.locator(".tile").screenshot()
    return pygame.image.load(io.BytesIO(shot)).get_at((30, 40)).r > 200


def test_a_lost_picture_is_hidden_and_then_fetched_again(phone, server):
    page, lost = phone.page, "**/art/{logo,tiles/face}.svg"
    page.route(lost, lambda route: route.abort())
    page.goto(server.url)
    phone.see('.home h1 img[style*="opacity: 0"]')
    page.evaluate(ON_BLACK)
    assert not has_a_face(page)
    page.unroute(lost)
    phone.see('.home h1 img:not([style*="opacity"])')
    page.locator('link[href$="tiles.css"]').wait_for(state="detached")
    assert any(has_a_face(page) for _look in range(50))


def test_the_first_tile_has_its_face_though_the_line_has_gone(phone, server):
    with Relay(server.url) as line:
        with phone.page.expect_request_finished(lambda asked: asked.url.endswith("/face.svg")):
            phone.page.goto(line.url)
        line.go_offline()
        phone.page.evaluate(ON_BLACK)
        assert any(has_a_face(phone.page) for _look in range(10))
