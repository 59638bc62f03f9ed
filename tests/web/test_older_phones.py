"""The page in a browser that is too old, on a network that loses files, and without <dialog>."""

import re

import pytest

import okey_assets
from tools.support.phone import Phone
from tools.support.variants import quick_only

WEB = okey_assets.ROOT / "web"
FOCUSED = "document.activeElement.dataset.key ?? document.activeElement.className"


@pytest.fixture
def unlucky(browser):
    """A Turkish phone, whose page may report files that it could not fetch."""
    phone = Phone(browser, locale="tr-TR")
    phone.dim()
    yield phone
    phone.close()


def test_an_old_browser_is_told_what_it_needs_in_its_own_language(phones, server):
    phone = phones(locale="ar-EG")
    phone.context.add_init_script("CSS.supports = (name) => name !== 'aspect-ratio'")
    phone.page.goto(server.url)
    message = phone.see("body > p[role=alert][dir=rtl][lang=ar]", "المتصفح")
    assert "iOS 15" in message.inner_text()
    assert phone.page.locator("body").inner_text().strip() == message.inner_text()
    assert phone.page.locator(".home").count() == 0


@pytest.mark.parametrize(
    "lost", quick_only(["js/rack/hand.js", "css/tiles.css", "words/tr.json"], "js/rack/hand.js")
)
def test_a_lost_file_is_told_of_and_fetched_again(unlucky, server, lost):
    page = unlucky.page
    page.clock.install()
    page.route(re.compile(re.escape(lost)), lambda route: route.abort(), times=1)
    # With no way to the server, reloading would end on the browser's own error page.
    page.route(
        f"{server.url}/", lambda r: r.abort() if r.request.method == "HEAD" else r.fallback()
    )
    with page.expect_event("requestfailed", lambda request: request.method == "HEAD"):
        page.goto(server.url)
        unlucky.see("body > p[role=alert]", "Oyunun bir kısmı yüklenemedi")
        page.clock.fast_forward(2000)
    page.unroute(f"{server.url}/")
    unlucky.see(".home")


def test_a_file_that_never_comes_is_given_up_on(unlucky, server):
    page, held = unlucky.page, []
    page.clock.install()
    page.route("**/js/main.js", lambda route: held.append(route), times=1)
    page.goto(server.url, wait_until="commit")
    words = unlucky.see("#screen [role=status]", "Yükleniyor")
    assert words.bounding_box()["y"] > page.viewport_size["height"] / 3, "it lies on the far bank"
    with page.expect_request(lambda request: request.method == "HEAD"):
        while not page.locator("[data-halted=lost], .home").count():
            page.clock.fast_forward(20_000)
    unlucky.see(".home")
    assert held


def test_a_panel_holds_the_focus_and_gives_it_back_with_no_dialog_element(phones, server):
    phone = phones(touch=False)
    page = phone.page
    phone.context.add_init_script(
        "for (const key of ['show', 'showModal', 'close']) delete HTMLDialogElement.prototype[key]"
    )
    page.goto(server.url)
    phone.control("settings").focus()
    page.keyboard.press("Enter")
    keys = phone.see("dialog").locator("button").evaluate_all("all => all.map(b => b.dataset.key)")
    assert page.get_attribute("#screen", "aria-hidden") == "true"
    page.keyboard.press("Shift+Tab")
    page.keyboard.press("Shift+Tab")
    reached = [page.evaluate(FOCUSED)]
    for _ in keys:
        page.keyboard.press("Tab")
        reached.append(page.evaluate(FOCUSED))
    assert reached == [keys[-1], *keys]
    assert page.evaluate("getComputedStyle(document.activeElement).outlineStyle") == "solid"
    page.locator('[data-key="short"]').focus()
    assert page.evaluate(FOCUSED) == "body"
    page.keyboard.press("Escape")
    assert page.locator("dialog, .veil, #screen[aria-hidden]").count() == 0
    assert page.evaluate(FOCUSED) == "settings"


def test_the_page_has_an_mp3_of_every_sound_that_it_plays_and_of_no_other():
    scripts = "".join(path.read_text(encoding="utf-8") for path in WEB.rglob("*.js"))
    calls = re.findall(r"(?<![.\w])play\((.*?)\)", scripts)
    played = {name for call in calls for name in re.findall(r'"(\w+)"', call)}
    played |= {"hops", "pip", "shelly", *re.findall(r'"(music_\w+)"', scripts)}
    takes = dict(re.findall(r"(\w+): (\d)", re.search(r"const TAKES = \{(.*)\}", scripts)[1]))
    wanted = {f"{name}-{n + 1}.mp3" for name in played for n in range(int(takes.get(name, 1)))}
    files = list((WEB / "sounds").iterdir())
    assert {path.name for path in files} == wanted
    assert sum(path.stat().st_size for path in files) < 1_200_000


@pytest.mark.usefixtures("file_by_file")
def test_a_first_touch_lets_a_sound_be_decoded_and_played(phones, server):
    phone = phones()
    phone.context.add_init_script(
        """const { start } = AudioBufferSourceNode.prototype;
        AudioBufferSourceNode.prototype.start = function () {
          const samples = this.buffer.getChannelData(0);
          document.body.dataset.peak = samples.reduce((a, b) => Math.max(a, b));
          start.call(this);
        };"""
    )
    phone.page.goto(server.url)
    phone.tap(phone.see("h1"))
    with phone.page.expect_response("**/sounds/*.mp3") as answer:
        phone.page.evaluate(
            "import(new URL('ui/sound.js', document.querySelector('script[type=module]').src))"
            ".then(({ play }) => play('podium'))"
        )
    assert answer.value.headers["content-type"] == "audio/mpeg"
    assert 0.05 < float(phone.see("body[data-peak]").get_attribute("data-peak")) < 0.8
