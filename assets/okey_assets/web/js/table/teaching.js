// Teach me's card: the reason in tiles, and the offer to make its move or line up its sets.

import { _ } from "../i18n.js";
import { standOnTheRack } from "../rack/advice.js";
import { button } from "../ui/dom.js";
import { play } from "../ui/sound.js";
import { tilePicture } from "../ui/tile-pictures.js";
import { signed } from "./moves.js";

export function reasonCard(scene) {
  const { advice, view } = scene;
  if (!advice) return [];
  const pictured = advice.picture?.length > 0;
  const offer = followOffer(scene) ?? (pictured && lineUpOffer(scene));
  const press = (event) => {
    // A press anywhere else on the card puts it away.
    event.stopPropagation();
    offer.action();
  };
  return [
    pictured && tilePicture(advice.picture, view.okey),
    offer && button(offer.key, offer.label, press, ".line-them-up"),
  ];
}

/**
 * Null unless the hint is to add or to swap, which takes a tile, a set, and perhaps a place, or is
 * a lay that came unasked, and so has no panel.
 */
function followOffer({ advice, moves }) {
  if (!advice.plays?.length && !(advice.unasked && advice.move.move === "lay")) return null;
  return { key: "follow", label: signed("tick", _("Do it")), action: () => moves.followHint() };
}

/** Null if the hint counts no sets, or if they stand on the rack already. */
export function lineUpOffer({ advice, hand }) {
  if (standOnTheRack(advice?.counted ?? [], hand.setsOn(hand.rack))) return null;
  const action = () => {
    play("sort");
    hand.sortInto(advice.blocks);
  };
  return { key: "line-up", label: signed("wand", _("Line them up")), action };
}
