// What the page does with each message from the server.

import { notice } from "./ui/dialog.js";

/** By the message's `type`. Each is given the app and the message. */
export const HANDLERS = {
  welcome: (app, message) => app.welcomed(message),
  table: (app, message) => app.showTable(message),
  ended: (app, message) => app.ended(message),
  update: (app, message) => app.screen.update?.(message),
  said: (app, message) => app.talk.receive(message, app.screen.seats),
  refused: (_app, { words }) => notice(words),
  notice: (_app, { words }) => notice(words),
};
