import { about } from "#web/i18n.js";
import { stopTime } from "./browser.js";

/** Sockets that the test works, and time that only `pass` moves. */
export function fakeSockets(t) {
  const sockets = [];
  about.games = [{ house_rules: [{ id: "add_limit" }] }];
  globalThis.WebSocket = class {
    static OPEN = 1;
    sent = [];

    constructor(url) {
      this.url = url;
      sockets.push(this);
    }

    send(text) {
      this.sent.push(JSON.parse(text));
    }

    close() {
      this.closed = true;
    }

    accept() {
      this.readyState = WebSocket.OPEN;
      this.onopen();
    }

    say(message) {
      this.onmessage({ data: JSON.stringify(message) });
    }
  };
  t.mock.method(Math, "random", () => 0);
  const pass = stopTime(t);
  return { sockets, pass };
}
