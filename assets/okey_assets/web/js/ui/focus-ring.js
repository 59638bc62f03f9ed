// The focus is ringed for someone who uses keys, and not for a finger. iOS 15.0 has no :focus-visible.

export const byKeys = () => document.documentElement.classList.contains("by-keys");
export const hasKeys = () => byKeys() || matchMedia("(hover: hover)").matches;

export function ringFocusForKeys() {
  const { classList } = document.documentElement;
  const keyed = ({ key, target }) => {
    // A phone's own keyboard sends keys too, but only to a text field.
    if (["Tab", "ArrowUp", "ArrowDown"].includes(key) || !target.matches("input"))
      classList.add("by-keys");
  };
  addEventListener("keydown", keyed, true);
  addEventListener("pointerdown", () => classList.remove("by-keys"), true);
}
