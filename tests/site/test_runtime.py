"""What only a browser shows of the runtime. tests/web/unit/runtime.test.js has the rest."""

from tools.support.offline import without_copy
from tools.support.runtime import PYTHON_STARTS_MS, TOO_OLD, crash, forgive

COUNT_RANDOM_DRAWS = """() => {
    const real = crypto.getRandomValues.bind(crypto);
    globalThis.draws = 0;
    crypto.getRandomValues = (bytes) => (globalThis.draws++, real(bytes));
}"""


def test_an_early_press_outlives_a_failed_download_and_the_game_a_crash(phones, site):
    phone = phones()
    without_copy(phone)
    phone.page.set_default_timeout(PYTHON_STARTS_MS)
    site.cut("*.wasm")
    phone.page.goto(site.url)
    phone.begin_alone()
    phone.see(".progress", "The download failed")
    site.mend()
    site.hold("*.wasm")
    phone.press("retry")
    phone.see(".progress .meter", "%")
    with phone.page.expect_worker() as coming:
        site.mend()
    coming.value.evaluate(COUNT_RANDOM_DRAWS)
    phone.see('.table:not([data-can=""])[data-step]')
    assert coming.value.evaluate("draws") > 100, "the browser's own generator must shuffle"
    assert len(site.asked("*/python_stdlib.zip")) == 1

    phone.sort("sort:pairs")
    rack = phone.rack
    with phone.moving():
        crash(phone)
    assert phone.rack == rack
    phone.play_move()
    forgive(phone, ".wasm", "spoilt by a test")


def test_a_browser_that_is_too_old_is_told_so_and_downloads_nothing(phones, site):
    phone = phones()
    phone.context.add_init_script(TOO_OLD)
    phone.page.goto(site.url)
    phone.begin_alone()
    assert "can still be a guest" in phone.see(".progress", "too old").inner_text()
    phone.press("cancel")
    phone.press("rules")
    phone.see("dialog .tabs")
    assert site.asked("*.wasm") == []
