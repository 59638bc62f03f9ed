// Runs jobs in a built site's Python, started by the worker's own code. pyodide.py calls it.

import { readFileSync } from "node:fs";
import { text } from "node:stream/consumers";
import { fileURLToPath, pathToFileURL } from "node:url";
import { startPython } from "#web/device/python.js";

const { runtime, jobs } = JSON.parse(await text(process.stdin));
const beside = (name) => new URL(name, pathToFileURL(runtime));
const { pyodide, packages } = JSON.parse(readFileSync(runtime, "utf8"));
const { loadPyodide } = await import(beside(`${pyodide}pyodide.mjs`));
const options = { indexURL: fileURLToPath(beside(pyodide)), stdout: console.error };
const zips = packages.map((name) => new Uint8Array(readFileSync(beside(name))));
const python = await startPython(loadPyodide, options, zips);
const run = python.runPython(`
import inspect, json, sys, types

async def run(job):
    name, source, function, given = json.loads(job)
    sys.modules[name] = module = types.ModuleType(name)
    exec(compile(source, name, "exec"), vars(module))
    result = getattr(module, function)(*given)
    return json.dumps(await result if inspect.isawaitable(result) else result)

run
`);
const results = [];
try {
  for (const job of jobs) results.push(await run(JSON.stringify(job)));
} catch (error) {
  console.error(error.message);
  process.exit(1);
}
// A dispatcher's timers would keep Node.js running.
process.stdout.write(`[${results.join()}]`, () => process.exit());
