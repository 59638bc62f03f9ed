// The faces of whoever sits at the table.

import { Puppet, portrait } from "../mascots/puppet.js";
import { el, picture } from "./dom.js";

export const avatarArt = (avatar) => picture(`/art/avatars/${avatar}.svg`, "img.face");

export function faceOf(seat) {
  if (seat.person) return avatarArt(seat.avatar);
  return seat.mascot ? portrait(seat.mascot) : picture("/art/pond/pad.svg", "img.face");
}

export function puppetOf(seat) {
  return seat.person ? new Puppet(seat.avatar, "animals") : new Puppet(seat.mascot);
}

export function badge(seat, name = seat.name) {
  return el("span.badge", {}, faceOf(seat), el("bdi", {}, name));
}
