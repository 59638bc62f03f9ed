// Starts Pyodide with the game's packages. The worker and the tests under Node.js both use it.

/** `options` are for `loadPyodide`, and each of `packages` is the bytes of a zip file. */
export async function startPython(loadPyodide, options, packages) {
  const python = await loadPyodide(options);
  const extractDir = python.pyimport("site").getsitepackages().get(0);
  for (const zip of packages) python.unpackArchive(zip, "zip", { extractDir });
  python.pyimport("importlib").invalidate_caches();
  return python;
}

/** Returns the function that passes the page's word to Python. `post` is given lists of news. */
export function openSwitchboard(python, post) {
  const { Switchboard } = python.pyimport("okey.device.switchboard");
  const { hear } = Switchboard((text) => post(JSON.parse(text)));
  const lasting = hear.copy();
  return (word) => lasting(JSON.stringify(word));
}
