// The Web Worker. It runs the game's Python from the files that the page has downloaded.

import { openSwitchboard, startPython } from "./python.js";

const OUT_OF_MEMORY = /MemoryError|out of (executable )?memory|\bOOM\b|allocat(e|ion)/i;
const TYPES = { wasm: "application/wasm", mjs: "text/javascript" };
let hear = null;

function die(error) {
  console.error(error);
  postMessage([{ died: OUT_OF_MEMORY.test(`${error?.message ?? error}`) ? "memory" : "bug" }]);
}

async function start({ pyodide, packages, files }) {
  const file = (url) => {
    const blob = files.get(String(url));
    if (!blob) throw new Error(`${url} is not in runtime.json`);
    return blob.slice(0, blob.size, TYPES[String(url).split(".").pop()]);
  };
  // Pyodide fetches its own parts. So each is downloaded once, and nothing else is ever asked for.
  globalThis.fetch = async (url) => new Response(file(url));
  // It only logs a failure here, and then waits for ever.
  const { instantiateStreaming } = WebAssembly;
  WebAssembly.instantiateStreaming = (...given) => {
    const made = instantiateStreaming(...given);
    made.catch(die);
    return made;
  };
  // A host's own content security policy may forbid blobs.
  const script = (url) => import(URL.createObjectURL(file(url))).catch(() => import(url));
  const [{ loadPyodide }, { default: createPyodideModule }, ...zips] = await Promise.all([
    script(`${pyodide}pyodide.mjs`),
    script(`${pyodide}pyodide.asm.mjs`),
    ...packages.map((url) => file(url).arrayBuffer()),
  ]);
  const python = await startPython(loadPyodide, { indexURL: pyodide, createPyodideModule }, zips);
  python._api.on_fatal = die;
  hear = openSwitchboard(python, (news) => postMessage(news));
  postMessage([{ ready: true }]);
}

addEventListener("unhandledrejection", ({ reason }) => die(reason));
addEventListener("message", async ({ data }) => {
  try {
    if (data.start) await start(data.start);
    else hear(data);
  } catch (error) {
    die(error);
  }
});
postMessage([{ loaded: true }]);
