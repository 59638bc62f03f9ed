// One connection to the tables on this device. It has as much of a WebSocket as connection.js uses.

const [CONNECTING, OPEN, CLOSED] = [0, 1, 3];

export class Line {
  readyState = CONNECTING;
  onopen = null;
  onmessage = null;
  onclose = null;
  /** Its table's, once that is known. */
  code = undefined;
  #early = [];
  #far;

  /** `far` has `send(text)` and `close()`, which are called only on a line that has opened. */
  constructor(far) {
    this.#far = far;
  }

  send(text) {
    if (this.readyState === CONNECTING) this.#early.push(text);
    else if (this.readyState === OPEN) this.#far.send(text);
  }

  close() {
    const wasOpen = this.isOpen;
    this.readyState = CLOSED;
    if (wasOpen) this.#far.close();
  }

  get isOpen() {
    return this.readyState === OPEN;
  }

  opened() {
    if (this.readyState !== CONNECTING) return;
    this.readyState = OPEN;
    for (const text of this.#early.splice(0)) this.#far.send(text);
    this.onopen?.();
  }

  received(data) {
    if (!this.isOpen) return;
    this.code ??= JSON.parse(data).code;
    this.onmessage?.({ data });
  }

  /** With an `ended` that comes from the page's own side, and not from the rooms. */
  end(ended) {
    this.received(JSON.stringify(ended));
    this.close();
  }

  dropped() {
    if (!this.isOpen) return;
    this.readyState = CLOSED;
    this.onclose?.();
  }
}
