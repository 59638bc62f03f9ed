"""Plays as a child who cannot read: presses where Hops' arrow points, or a panel's gold button."""

# A little beyond the arrow's tip, which is its own origin. Null until it has come to rest.
_POINTED = """async () => {
    const tip = () => {
        const arrow = document.querySelector(".ghost .pointer:not([hidden])");
        if (!arrow || document.querySelector(".prompt.remark, dialog")) return null;
        const { x, y } = new DOMMatrix(arrow.style.transform).transformPoint({ x: 0, y: 14 });
        return [x, y];
    };
    const first = tip();
    await new Promise((done) => setTimeout(done, 40));
    return first && `${first}` === `${tip()}` ? first : null;
}"""
_ENDED = "dialog:is(.party, .result)"
_MOST_LOOKS = 5000


def presses(phone):
    """Yields what Hops advises before each press, until the hand is over."""
    for _look in range(_MOST_LOOKS):
        if phone.has(_ENDED):
            return
        if phone.has("dialog.ask"):
            yield "question"
            phone.tap(phone.see("dialog.ask .go"))
        elif tip := phone.page.evaluate(_POINTED):
            yield phone.about_table("advice")
            phone.tap(tuple(tip))
    raise AssertionError("Hops' arrow led nowhere")
