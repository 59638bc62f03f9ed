// Whether this browser can run Pyodide, found out before any of it is downloaded.

// One function that uses exceptions, reference types, several results, bulk memory, saturating
// conversion and sign extension: all that pyodide.asm.wasm needs beyond the first WebAssembly.
const SAMPLE = "AGFzbQEAAAABBwFgAW8Cfn8DAgEABQMBAAEKGwEZAAZAQQBBAEEA/AsAGQtDAAAAAPwEQQDACw==";
// As text, since an older browser could not even read this file if it were a literal.
const LOOKBEHIND = "(?<=a)b";

/** Null if it can, or else `old` or `no-wasm`. */
export function whatIsLacking() {
  // Every browser that can show the page was made with it, so it has been switched off.
  if (typeof WebAssembly !== "object") return "no-wasm";
  const sample = Uint8Array.from(atob(SAMPLE), (letter) => letter.charCodeAt(0));
  return WebAssembly.validate(sample) && hasStaticBlocks() && hasModuleWorkers() ? null : "old";
}

// The page's policy forbids trying syntax out. Safari gained lookbehind in the same release, 16.4,
// and the others had both before they could show this page.
function hasStaticBlocks() {
  try {
    return new RegExp(LOOKBEHIND).test("ab");
  } catch {
    return false;
  }
}

function hasModuleWorkers() {
  let asked = false;
  const options = {
    get type() {
      asked = true;
      throw new Error("No worker is wanted yet.");
    },
  };
  try {
    new Worker(import.meta.url, options).terminate();
  } catch {}
  return asked;
}
