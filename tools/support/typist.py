"""Works the browser client by key events alone, and checks after each that the focus shows."""

_POINTERS = """window.pointed = [];
for (const type of ["pointerdown", "mousedown", "touchstart"])
    addEventListener(type, () => pointed.push(type), true);"""
_FOCUS = """() => {
    const node = document.activeElement;
    const ringed = (part) => part && getComputedStyle(part).outlineStyle === "solid";
    const { left, right, top, bottom } = node.getBoundingClientRect();
    const inSight = right > 0 && left < innerWidth && bottom > 0 && top < innerHeight;
    const name = node.dataset.piece ?? node.dataset.key ?? node.name ?? node.className;
    return [name, inSight && [node, node.firstElementChild].some(ringed), pointed];
}"""
_MOST_STEPS = 60


class Typist:
    def __init__(self, phone):
        self.phone, self.page = phone, phone.page
        phone.context.add_init_script(_POINTERS)
        self.presses = 0

    @property
    def focus(self):
        """The focused tile, or the control's key."""
        name, shows, pointed = self.page.evaluate(_FOCUS)
        assert shows, f"the focus does not show on {name!r}"
        assert not pointed
        return name

    @property
    def told(self):
        """The lines that a screen reader was last given."""
        return self.page.locator(".narration p").all_text_contents()

    def press(self, keys):
        """Keys such as "d ArrowLeft Shift+Enter". Returns where the focus ends."""
        for key in keys.split():
            if key == "Enter":
                self.page.wait_for_function("() => !document.activeElement.closest('.settling')")
            self.page.keyboard.press(key)
            self.presses += 1
            focus = self.focus
        return focus

    def move(self, keys):
        """Keys that make a move."""
        with self.phone.moving():
            self.press(keys)
        return self.focus

    def go_to(self, name, key="Tab"):
        for _ in range(_MOST_STEPS):
            if self.press(key) == name:
                return
        raise AssertionError(f"{key} never reached {name}")

    def choose(self, name):
        self.go_to(name)
        self.press("Enter")

    def go_to_tile(self, tile):
        """Along the rack, from another tile."""
        tiles = " ".join(self.phone.rack).replace(".", "").split()
        if self.focus != tile:
            ahead = tiles.index(tile) > tiles.index(self.focus)
            self.go_to(tile, "ArrowRight" if ahead else "ArrowLeft")

    def follow_hint(self):
        """H, and then Enter until the move is made. Returns the kind of move."""
        phone = self.phone
        self.press("h")
        phone.see('.table:not([data-advice=""])')
        kind = phone.about_table("advice")
        with phone.moving():
            if phone.has(".piece:focus"):
                self.press("Enter")
            self.press("Enter")
            while phone.has("dialog.ask"):
                if phone.has('dialog.ask [data-key="throw"]') and kind == "throw":
                    self.go_to("throw")
                self.press("Enter")
        return kind

    def wait_for_turn(self):
        """False if the hand ends instead."""
        self.phone.see('.table:not([data-can=""]), .actions [data-key="result"]')
        return self.phone.my_turn
