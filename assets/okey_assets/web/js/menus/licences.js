// The licences of what the static site is made of. Its build gathers them.

import { _, fetchJson } from "../i18n.js";
import { notice, openDialog } from "../ui/dialog.js";
import { button, el } from "../ui/dom.js";

const ENGLISH = { lang: "en", dir: "ltr" };

export async function openLicences() {
  const parts = await fetchJson("/licences.json").catch(() => null);
  if (!parts) return notice(_("The licences did not arrive. Check the network and try again."));
  const row = (part, at) => {
    const label = [el("span", ENGLISH, part.name), el("small", ENGLISH, part.licence)];
    return button(`licence:${at}`, label, () => openText(part));
  };
  openDialog("licences", () => ({
    heading: _("Licences"),
    body: [el("p", {}, _("Pond Okey is free software, and is made with these.")), parts.map(row)],
  }));
}

function openText({ name, licence, text }) {
  const paragraphs = text.split(/\n\s*\n/).map((each) => el("p", {}, unwrapped(each)));
  openDialog("licence", () => ({
    heading: licence,
    body: [el(".terms", ENGLISH, el("h3", {}, name), paragraphs)],
  }));
}

/** The texts are ruled and boxed for 80 columns, which a phone does not have. */
const unwrapped = (paragraph) =>
  paragraph
    .replace(/[-=*]{4,}/g, "")
    .replace(/^\* +| +\*$/gm, " ")
    .replace(/\s+/g, " ")
    .trim();
