// Playing by keyboard alone.

import { _ } from "../i18n.js";
import { openRuleBook } from "../menus/rule-book.js";
import { getStored, setStored } from "../storage.js";
import { lookAtPiles } from "../table/sheets.js";
import { byKeys } from "../ui/focus-ring.js";
import { topPanel } from "../ui/modal.js";
import { play } from "../ui/sound.js";
import { ARROWS } from "./compass.js";
import { Cursor } from "./cursor.js";
import { Lifting } from "./lifting.js";
import { isForTheBrowser } from "./page.js";
import { controlOf, openKeys, shortcutOf, showShortcuts, switchedOn } from "./shortcuts.js";

const ENDS = { Home: ARROWS.ArrowLeft, End: ARROWS.ArrowRight };

export class TableKeys {
  #scene;
  #cursor;
  /** Whether an arrow has been pressed since the last move was made. */
  #steered = false;
  /** What the focus has already followed. */
  #followed = {};
  // It hears a key before the panels do, so the Escape that closes one is not the table's too.
  #listener = (event) => {
    const busy = topPanel() || event.target.matches("input") || !this.#scene.last;
    if (!busy && !isForTheBrowser(event) && this.#key(event)) event.preventDefault();
  };

  constructor(scene) {
    this.#scene = scene;
    this.lifting = new Lifting(scene.hand);
    this.#cursor = new Cursor(scene);
    addEventListener("keydown", this.#listener, true);
    scene.node.addEventListener("click", (event) => event.detail || this.#press(event), true);
    scene.node.addEventListener("pointerdown", () => this.#leaveToThePointer(), true);
    scene.node.addEventListener("focusin", ({ target }) => {
      if (!this.lifting.preview || scene.rackView.node.contains(target)) return;
      this.lifting.bringBack();
      scene.draw();
    });
  }

  /** The way to the list of keys, until one of them has been used in this browser. */
  get pointer() {
    const needed = byKeys() && switchedOn() && !getStored("knows_keys", false);
    return needed ? _("K lists the keys.") : "";
  }

  close() {
    removeEventListener("keydown", this.#listener, true);
  }

  /** A deal or the player's own move brings the focus to the rack, and to any tile just fetched. */
  follow({ reply_to: ownMove, events, view }, before) {
    if (view.hand !== before?.view.hand) this.#cursor.toRack();
    if (!ownMove || this.#steered) return;
    const fetched = events.some(({ event }) => event === "drew" || event === "took");
    this.#cursor.toRack(fetched ? this.#scene.hand.newest : undefined);
  }

  /** A hint takes the focus to what it means, and lifting that tile takes it to where it goes. */
  draw() {
    const { node, advice, hand, placing, rackView } = this.#scene;
    const [cursor, before] = [this.#cursor, this.#followed];
    this.#followed = { advice, chosen: hand.chosen, placing: placing.active };
    showShortcuts(node);
    cursor.draw();
    if (placing.active && !before.placing) {
      cursor.toFirst(".set-end.meant:enabled", ".set-end:enabled", ".partner.noted", ".partner");
    } else if (advice && advice !== before.advice && !(advice.unasked && this.#isBusy)) {
      cursor.toFirst('[data-key="follow"]', ".plate.advised", ".piece.advised", ".advised");
    } else if (
      hand.chosen !== before.chosen &&
      rackView.buttonOf(hand.chosen)?.matches(".advised")
    ) {
      cursor.toTarget();
    }
  }

  get #isBusy() {
    return this.#steered || this.lifting.pieces.length > 0;
  }

  /** Whether the key was the table's. */
  #key(event) {
    const { key, shiftKey, repeat } = event;
    const way = ARROWS[key] ?? ENDS[key];
    if (way || key === "Tab") this.#steered = true;
    if (way) return this.#steer(way, key in ENDS);
    const shortcut = shortcutOf(event, this.#scene.view.rules.game);
    const presses = key === "Enter" || key === " ";
    if (!shortcut && !presses && key !== "Escape") return false;
    if (repeat) return true;
    const { remark, sets } = this.#scene;
    if (remark) this.#scene.tell("");
    if (shortcut) this.#shortcut(shortcut);
    else if (!presses) this.#escape(remark);
    else if (event.target === sets.node && this.lifting.set.length) this.#laySet();
    else if (shiftKey && key === "Enter" && this.#cursor.piece) this.#liftSet();
    else return false;
    return true;
  }

  #steer(way, end) {
    const [scene, cursor, { lifting }] = [this.#scene, this.#cursor, this];
    if (document.activeElement === scene.sets.node) {
      if (way.y > 0) cursor.toRack();
    } else if (!cursor.piece) return !end && (cursor.amongTargets(way) || cursor.amongSets(way));
    else if (!lifting.pieces.length) {
      // An arrow that is held down must not run off the end of the rack and on to a pile.
      if (cursor.alongRack(way, end) || way.x) return true;
      if (way.y >= 0 || !scene.placing.active) return false;
      cursor.toFirst(".set-end:enabled", '[data-key="lay"]');
    } else if (lifting.carry(way, end)) {
      scene.draw();
      scene.narrator.tellPlace(lifting.pieces[0], lifting.preview);
    } else if (way.y < 0 && scene.hand.chosen) cursor.toTarget();
    else if (way.y < 0) cursor.go(scene.sets.node);
    return true;
  }

  /** Enter, Space and a screen reader all press by a click that has no count. */
  #press(event) {
    const scene = this.#scene;
    const { lifting } = this;
    this.#steered = false;
    const putsDown = lifting.preview || lifting.set.length;
    if (putsDown && scene.rackView.pieceOf(event.target)) {
      event.stopPropagation();
      play("slot");
      lifting.putDown();
    }
  }

  #leaveToThePointer() {
    if (this.lifting.preview || this.lifting.set.length) this.lifting.cancel();
  }

  #liftSet() {
    if (this.#scene.placing.active) return this.#scene.placing.insist();
    play("pick");
    if (this.lifting.set.length) return this.lifting.putDown();
    return this.lifting.liftSetOf(this.#cursor.piece);
  }

  #laySet() {
    const { set } = this.lifting;
    this.lifting.cancel();
    this.#cursor.toRack();
    this.#scene.game.layBlock(set);
  }

  #escape(remark) {
    const scene = this.#scene;
    const [lifted] = this.lifting.pieces;
    if (lifted) this.lifting.cancel();
    else if (scene.placing.active) scene.placing.cancel();
    else if (remark) return;
    else if (scene.advice) scene.moves.dismissHint();
    else scene.openMenu();
    this.#cursor.toRack(lifted);
  }

  #shortcut(key) {
    const scene = this.#scene;
    const { moves, narrator, hand } = scene;
    const control = (of) => controlOf(of, scene.node);
    this.#steered = false;
    const own = {
      A: () => scene.board.take(),
      // On a slow line, D and then T still throws the tile that was drawn.
      T: () => moves.afterTheOthers(() => this.#throw()),
      G: () => moves.play({ move: "give_back" }),
      O: () => (this.lifting.set.length ? this.#laySet() : control("O")?.click()),
      U: () => (control("U") ?? control("5"))?.click(),
      X: () => this.#turnOver(hand.chosen ?? this.#cursor.piece),
      P: () => lookAtPiles(scene),
      M: () => this.#switchSound(),
      R: () => narrator.readRack(),
      W: () => narrator.readTable(),
      F1: () => openRuleBook(scene.app),
      K: () => openKeys(scene),
    };
    setStored("knows_keys", true);
    scene.draw();
    if (key in own) own[key]();
    else control(key)?.click();
  }

  #throw() {
    const { hand, moves, placing } = this.#scene;
    const held = hand.chosen ?? this.#cursor.piece;
    if (placing.active) placing.insist();
    else if (held) moves.throw(held);
    else this.#scene.explain(_("Go to a tile with the arrows, and press T to throw it."));
  }

  #turnOver(held) {
    if (!this.#scene.gestures.turnOver(held)) {
      this.#scene.explain(_("Only an okey is turned face down."));
    }
  }

  #switchSound() {
    const on = !getStored("sound", true);
    setStored("sound", on);
    this.#scene.tell(`${_("Effects")}: ${on ? _("On") : _("Off")}`);
  }
}
