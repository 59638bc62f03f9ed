// As little of a browser as the client's logic needs. Node.js loads it first, with --import.

class Element extends EventTarget {
  attributes = {};
  children = [];
  classList = Object.assign(new Set(), { toggle() {} });
  style = { setProperty() {} };

  setAttribute(name, value) {
    this.attributes[name] = value;
  }

  replaceChildren(...children) {
    this.children = children;
  }

  append(child) {
    this.children.push(child);
  }

  remove() {
    document.body.children = document.body.children.filter((child) => child !== this);
  }

  contains() {
    return false;
  }

  removeAttribute(name) {
    delete this.attributes[name];
  }

  querySelector() {
    return null;
  }

  querySelectorAll() {
    return [];
  }

  get childNodes() {
    return this.children;
  }

  get descendants() {
    const elements = this.children.filter((child) => child instanceof Element);
    return elements.flatMap((child) => [child, ...child.descendants]);
  }
}

const window = new EventTarget();
export const stored = new Map();

const globals = {
  addEventListener: window.addEventListener.bind(window),
  removeEventListener: window.removeEventListener.bind(window),
  dispatchEvent: window.dispatchEvent.bind(window),
  document: Object.assign(new EventTarget(), {
    body: new Element(),
    documentElement: Object.create({
      classList: { contains: () => false },
      hasAttribute: () => false,
    }),
    createElement: () => new Element(),
    getElementById: () => new Element(),
  }),
  localStorage: {
    getItem: (key) => stored.get(key) ?? null,
    setItem: (key, value) => stored.set(key, value),
    removeItem: (key) => stored.delete(key),
    key: (at) => [...stored.keys()][at],
    get length() {
      return stored.size;
    },
  },
  location: { origin: "https://pond.test" },
  navigator: { languages: ["en"] },
};
for (const [name, value] of Object.entries(globals)) {
  Object.defineProperty(globalThis, name, { value, writable: true });
}

export function resize(width, height) {
  Object.assign(globalThis, { innerWidth: width, innerHeight: height });
}

/** The open dialog's heading and the keys of its answers, or null. */
export function question() {
  const [dialog] = document.body.descendants.filter((node) => node.attributes.role === "dialog");
  if (!dialog) return null;
  const keys = dialog.descendants.map((node) => node.attributes["data-key"]);
  return [dialog.attributes["aria-label"], ...keys.filter((key) => key && key !== "close")];
}

export function press(key) {
  const button = document.body.descendants.find((node) => node.attributes["data-key"] === key);
  button.dispatchEvent(new Event("click"));
}

/** Lets every promise that can go on do so. */
export async function settle() {
  await new Promise((resolve) => process.nextTick(resolve));
  await new Promise((resolve) => process.nextTick(resolve));
}

/**
 * Stops time for one test, and returns the function that moves it on by so many milliseconds.
 * Node's own `mock.timers` is not reliable in version 18, which Debian 12 has.
 */
export function stopTime(test) {
  const timers = new Map();
  let [now, lastId] = [0, 0];
  const start = (run, ms, every) => {
    timers.set(++lastId, { run, due: now + ms, every });
    return lastId;
  };
  test.mock.method(globalThis, "setTimeout", (run, ms = 0) => start(run, ms));
  test.mock.method(globalThis, "setInterval", (run, ms) => start(run, ms, ms));
  test.mock.method(globalThis, "clearTimeout", (id) => timers.delete(id));
  test.mock.method(globalThis, "clearInterval", (id) => timers.delete(id));
  return (ms) => {
    const end = now + ms;
    for (;;) {
      const [id, timer] = [...timers].sort(([, a], [, b]) => a.due - b.due)[0] ?? [];
      if (!timer || timer.due > end) break;
      now = timer.due;
      if (timer.every) timer.due += timer.every;
      else timers.delete(id);
      timer.run();
    }
    now = end;
  };
}
