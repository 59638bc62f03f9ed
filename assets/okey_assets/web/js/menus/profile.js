// The name and the face that this player goes by.

import { _, about, wordsFor } from "../i18n.js";
import { getStored, setStored } from "../storage.js";
import { openDialog } from "../ui/dialog.js";
import { button, el } from "../ui/dom.js";
import { avatarArt } from "../ui/people.js";

export const profile = () => ({
  name: getStored("name", ""),
  avatar: getStored("avatar", "otter"),
});

export function openProfile(closed) {
  const body = profileForm();
  const draw = (close) => ({
    heading: _("Who is playing?"),
    body,
    foot: button("done", _("Done"), close, ".go"),
  });
  openDialog("me", draw, { closed });
}

export function profileForm() {
  const name = el("input", {
    name: "name",
    dir: "auto",
    value: profile().name,
    maxlength: about.limits.name,
    autocomplete: "nickname",
    enterkeyhint: "done",
    oninput: () => setStored("name", name.value),
  });
  const faces = about.avatars.map(({ id, words }) => {
    const node = button(`avatar:${id}`, avatarArt(id), () => choose(id));
    node.setAttribute("aria-label", words);
    return node;
  });
  const choose = (avatar) => {
    setStored("avatar", avatar);
    name.placeholder = wordsFor("avatars", avatar);
    about.avatars.forEach(({ id }, at) => {
      faces[at].setAttribute("aria-pressed", id === avatar);
    });
  };
  choose(profile().avatar);
  return el(
    ".profile",
    {},
    el("label", {}, _("What is your name?"), name),
    el(".avatars", { role: "group", "aria-label": _("Your picture") }, faces),
  );
}
