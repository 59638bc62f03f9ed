// Keeps the static site on this device, and says on the home page how that stands.

import { placeNow } from "../address.js";
import { runtime } from "../device/runtime.js";
import { shelf } from "../device/shelf.js";
import { _, N_ } from "../i18n.js";
import { onSite } from "../site.js";
import { hasUnstored } from "../storage.js";
import { el, picture, refresh } from "../ui/dom.js";
import { topPanel } from "../ui/modal.js";
import { Copy } from "./copy.js";
import { Updates } from "./updates.js";

/** Time for the table of an early press to fetch its pictures. */
const TABLE_FIRST_MS = 1000;
const TROUBLES = {
  full: N_("No room to keep it for playing offline"),
  network: N_("Not yet ready to play offline"),
};
let [copy, updates, line] = [null, null, null];

const isPlaying = () => document.body.dataset.screen !== "home" || placeNow() !== null;

/** A panel that is open in a tab that nobody is looking at holds nothing up. */
function isBusy() {
  const panel = topPanel();
  // A reload would lose what could not be stored.
  if (shelf.failing || hasUnstored()) return true;
  return isPlaying() || Boolean(panel && (!document.hidden || panel.matches(".progress")));
}

export async function keepOffline() {
  if (!onSite()) return;
  const follow = () => {
    updates.follow();
    offlineLine();
  };
  copy = new Copy(follow, () => runtime.fetched);
  updates = new Updates(copy, {
    edition: document.querySelector('meta[name="edition"]').content,
    isBusy,
    isPlaying,
    changed: offlineLine,
    reload: () => location.reload(),
  });
  const moved = () => {
    updates.follow();
    if (!isPlaying()) copy.look();
  };
  const changes = { childList: true, attributeFilter: ["data-screen"] };
  new MutationObserver(moved).observe(document.body, changes);
  document.addEventListener("visibilitychange", moved);
  follow();
  await copy.open();
  // The first deal's download comes first. If the runtime cannot run, an update may mend that.
  await runtimeIs(copy.exists ? ["ready", "failed", "too-old"] : ["ready"]);
  if (isPlaying() || topPanel()) await new Promise((done) => setTimeout(done, TABLE_FIRST_MS));
  copy.gather();
}

function runtimeIs(phases) {
  return new Promise((resolve) => {
    const look = ({ phase }) => phases.includes(phase) && resolve(unwatch());
    const unwatch = runtime.watch(look);
    look(runtime.state);
  });
}

function wordsNow() {
  const { ready, gathering, trouble } = copy.state;
  if (updates.heldUp) return _("An update is waiting for the game in another tab");
  if (ready) return _("Ready to play offline");
  if (gathering) return _("Getting ready to play offline…");
  return trouble in TROUBLES ? _(TROUBLES[trouble]) : "";
}

/** The home page's line, which is empty on `okey serve`. Ask again when the language changes. */
export function offlineLine() {
  line ??= el(".offline-line", { "data-unspoken": "" });
  if (!updates) return line;
  const [words, { ready }] = [wordsNow(), copy.state];
  line.toggleAttribute("data-ready", ready);
  refresh(line, [words && el("p", {}, ready && picture("/art/icons/tick.svg"), words)]);
  return line;
}
