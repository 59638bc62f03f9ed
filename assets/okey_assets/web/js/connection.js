// The WebSocket to one table, which finds its way back when it is lost.

import { language } from "./i18n.js";

const PROTOCOL = 1;
const PING_EVERY_MS = 10000;
const PONG_WITHIN_MS = 5000;
const LONGEST_WAIT_MS = 5000;

export class Connection {
  #socket = null;
  #hello;
  #hear;
  #waiting = new Map();
  #lastId = 0;
  #failures = 0;
  #welcomed = false;
  #retry = 0;
  #silence = 0;
  #pinging = setInterval(() => this.#probe(), PING_EVERY_MS);
  #wake = () => !document.hidden && this.#probe();

  /** Besides the server's messages, `hear` gets `lost` (still trying) and `unreachable`. */
  constructor(hello, hear) {
    this.#hello = hello;
    this.#hear = hear;
    document.addEventListener("visibilitychange", this.#wake);
    addEventListener("online", this.#wake);
    this.#open();
  }

  send(message) {
    const open = this.#welcomed && this.#socket?.readyState === WebSocket.OPEN;
    if (open) this.#socket.send(JSON.stringify(message));
    return open;
  }

  /** Resolves with the answer, which may be `refused`, or with `lost` if none will come. */
  ask(message) {
    const id = ++this.#lastId;
    return new Promise((resolve) => {
      if (this.send({ ...message, id })) this.#waiting.set(id, resolve);
      else resolve({ type: "lost" });
    });
  }

  close() {
    clearInterval(this.#pinging);
    document.removeEventListener("visibilitychange", this.#wake);
    removeEventListener("online", this.#wake);
    this.#drop();
  }

  #open() {
    this.#drop();
    const socket = new WebSocket(`${location.origin.replace(/^http/, "ws")}/ws`);
    const hello = { ...this.#hello, version: PROTOCOL, language: language(), guide: true };
    socket.onopen = () => socket.send(JSON.stringify(hello));
    socket.onmessage = ({ data }) => this.#receive(JSON.parse(data));
    socket.onclose = () => this.#lost();
    this.#socket = socket;
    this.#silence = setTimeout(() => this.#lost(), 2 * PONG_WITHIN_MS);
  }

  #receive(message) {
    clearTimeout(this.#silence);
    this.#silence = 0;
    if (message.type === "welcome") {
      this.#hello = { type: "resume", code: message.code, token: message.token };
      this.#welcomed = true;
      this.#failures = 0;
    } else if (message.type === "ended") {
      if (message.retry && this.#hello.type === "resume") return this.#lost();
      this.close();
    }
    const answer = this.#waiting.get(message.reply_to);
    this.#waiting.delete(message.reply_to);
    answer?.(message);
    if (!(answer && message.type === "refused")) this.#hear(message);
  }

  #lost() {
    if (this.#hello.type !== "resume") {
      this.close();
      this.#hear({ type: "unreachable" });
      return;
    }
    this.#drop();
    const wait = Math.min(LONGEST_WAIT_MS, 250 * 2 ** this.#failures++);
    this.#retry = setTimeout(() => this.#open(), wait * (1 + Math.random() / 4));
    this.#hear({ type: "lost", tries: this.#failures });
  }

  // A phone that has slept can hold a socket that looks open and is dead.
  #probe() {
    if (!this.#socket) this.#open();
    else if (!this.#silence && this.send({ type: "ping" })) {
      this.#silence = setTimeout(() => this.#lost(), PONG_WITHIN_MS);
    }
  }

  #drop() {
    clearTimeout(this.#retry);
    clearTimeout(this.#silence);
    this.#silence = 0;
    if (this.#socket) {
      Object.assign(this.#socket, { onopen: null, onmessage: null, onclose: null }).close();
    }
    this.#socket = null;
    this.#welcomed = false;
    for (const answer of this.#waiting.values()) answer({ type: "lost" });
    this.#waiting.clear();
  }
}
