// Putting the game on a home screen: by the browser's own offer, or on iOS by hand.

import { _ } from "../i18n.js";
import { onSite } from "../site.js";
import { openDialog } from "../ui/dialog.js";
import { button, el, picture, refresh } from "../ui/dom.js";

let offer = null;
let slot = null;

// It may come before the page has started.
addEventListener("beforeinstallprompt", (event) => {
  event.preventDefault();
  offer = event;
  installButton();
});
addEventListener("appinstalled", () => {
  offer = null;
  installButton();
});

/** Only iOS has this, and it is true on the Home Screen. A Mac's Safari has no touch. */
const isByHand = () => navigator.standalone === false && navigator.maxTouchPoints > 0;

/** It is empty where there is no way to, or no need. Ask again when the language changes. */
export function installButton() {
  slot ??= el(".install");
  const install = () => (offer ? takeOffer() : explainInstalling());
  refresh(slot, [onSite() && (offer || isByHand()) && button("install", _("Install"), install)]);
  return slot;
}

// An offer is good for one try. The browser makes another if this one is declined.
function takeOffer() {
  const taken = offer;
  offer = null;
  taken.prompt().catch(() => {});
  installButton();
}

export function explainInstalling() {
  const step = (art, words) => el("li", {}, picture(art), el("p", {}, words));
  openDialog("installing", (close) => ({
    heading: _("Install"),
    body: [
      el("ol", {}, [
        step("/art/icons/share.svg", _("Tap the browser's Share button. It may be in its menu.")),
        step("/art/icons/plus.svg", _("Choose Add to Home Screen.")),
        step("/art/icon.svg", _("Open it from there once, while you are online.")),
      ]),
      el("p", {}, _("Games begun here stay in the browser, and do not move with it.")),
    ],
    foot: button("done", _("Done"), close, ".go"),
  }));
}
