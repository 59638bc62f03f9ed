"""Read aloud and installing: the offer, the speaker, and iOS's steps."""

from tools.support import phone_positions
from tools.support.tours.browser import sit
from tools.support.voices import Listener

_CALL = """async ([path, name]) => {
    const { src } = document.querySelector("script[type=module]");
    (await import(new URL(path, src)))[name]();
}"""


def read_aloud(phone, server):
    Listener(phone)
    phone.page.goto(server.url)
    phone.see(".games")
    phone.page.evaluate(_CALL, ["offline/install.js", "explainInstalling"])
    yield "installing"
    phone.press("done")
    phone.page.evaluate(_CALL, ["speech/controls.js", "offerVoice"])
    yield "read-aloud-offer"
    phone.press("aloud:yes")
    sit(phone, server, phone_positions.played(phone_positions.MIDDLING))
    yield "read-aloud-prompt"


TOURS = {"read-aloud": read_aloud}
