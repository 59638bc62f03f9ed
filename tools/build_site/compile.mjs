// Turns sources.zip into bytecode.zip with the Pyodide in this folder. bytecode.py runs it.

import { readFileSync, writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";

const { loadPyodide } = await import(pathToFileURL("pyodide.mjs"));
const pyodide = await loadPyodide({ env: { PYTHONHASHSEED: "0" } });
pyodide.FS.writeFile("sources.zip", readFileSync("sources.zip"));
try {
  pyodide.runPython(`
import json, marshal, zipfile
from importlib.util import MAGIC_NUMBER, source_hash

UNCHECKED_HASH = (1).to_bytes(4, "little")

with zipfile.ZipFile("sources.zip") as sources, zipfile.ZipFile("bytecode.zip", "w") as bytecode:
    levels = json.loads(sources.read("levels.json"))
    for name in levels.keys() & sources.namelist():
        source = sources.read(name)
        code = compile(source, name, "exec", dont_inherit=True, optimize=levels[name])
        head = MAGIC_NUMBER + UNCHECKED_HASH + source_hash(source)
        bytecode.writestr(name, head + marshal.dumps(code))
`);
} catch (error) {
  console.error(error.message);
  process.exit(1);
}
writeFileSync("bytecode.zip", pyodide.FS.readFile("bytecode.zip"));
