// Starts Pyodide with the game's packages. The worker and the tests under Node.js both use it.

// Unpacking is slow, so it is done only for a package that has data or a compiled library.
const INSTALL = `
import sys, zipfile

def install(path):
    folder = path.removesuffix(".zip")
    with zipfile.ZipFile(path) as archive:
        names = archive.namelist()
        with_files = {name.split("/")[0] for name in names if not name.endswith(".pyc")}
        archive.extractall(folder, [name for name in names if name.split("/")[0] in with_files])
    sys.path += [folder, path]

install
`;

/** `options` are for `loadPyodide`, and each of `packages` is the bytes of a zip file. */
export async function startPython(loadPyodide, options, packages) {
  const python = await loadPyodide(options);
  const install = python.runPython(INSTALL, { globals: python.toPy({}) });
  for (const [at, zip] of packages.entries()) {
    python.FS.writeFile(`/package-${at}.zip`, new Uint8Array(zip));
    install(`/package-${at}.zip`);
  }
  return python;
}

/** Returns the function that passes the page's word to Python. `post` is given lists of news. */
export function openSwitchboard(python, post) {
  const { Switchboard } = python.pyimport("okey.device.switchboard");
  const { hear } = Switchboard((text) => post(JSON.parse(text)));
  const lasting = hear.copy();
  return (word) => lasting(JSON.stringify(word));
}
