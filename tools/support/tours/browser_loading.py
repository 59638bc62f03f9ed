"""The static site while its runtime loads, fails to, cannot, or keeps crashing."""

from tools.support.offline import without_copy
from tools.support.runtime import PYTHON_STARTS_MS, TOO_OLD, crash, forgive, throw_in
from tools.support.site import built, hosting


def loading(phone, _server):
    without_copy(phone)
    phone.page.set_default_timeout(PYTHON_STARTS_MS)
    with hosting(built()) as host:
        host.slow("*.wasm", 20_000)
        phone.page.goto(host.url)
        phone.see(".loading-line .meter")
        phone.page.wait_for_timeout(1000)
        yield "home-loading"
        phone.begin_alone()
        phone.see(".progress .meter")
        phone.page.wait_for_timeout(1000)
        yield "early-press"

        host.mend()
        host.cut("*.wasm")
        phone.page.reload()
        phone.see(".loading-line .trouble")
        yield "home-not-loaded"
        phone.begin_alone()
        phone.see('[data-key="retry"]')
        yield "download-failed"
        host.fail("*/runtime.json", 404)
        phone.press("retry")
        phone.see('[data-key="reload"]')
        yield "site-replaced"

        host.mend()
        with phone.page.expect_navigation():
            phone.press("reload")
        phone.begin_alone()
        phone.wait_for_table()
        for _crash in range(2):
            crash(phone)
            phone.see("#notice:not(:empty)")
            phone.page.wait_for_selector("#notice:empty", state="attached")
        throw_in(phone.page.workers[-1])
        phone.see("dialog.stopped")
        yield "keeps-crashing"
        phone.press("pond")

        phone.context.add_init_script(TOO_OLD)
        phone.page.reload()
        phone.see(".loading-line .trouble")
        yield "home-too-old"
        phone.press("trouble")
        yield "too-old"
    forgive(phone, "runtime.json", ".wasm", "spoilt by a test")


TOURS = {"loading": loading}
