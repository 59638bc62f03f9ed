"""What the site takes from registries. Bytecode and msgspec's wheel fit one Pyodide only."""

PYODIDE = "314.0.8"
PYODIDE_SHA256 = "9a52704e0ae5b07aaacb8e4fed9f1658e8024694a078695ea45ac79dee4cefcb"
# These two are in the `info` of Pyodide's pyodide-lock.json.
PYTHON = "3.14.2"
PLATFORM = "pyemscripten_2026_0_wasm32"

MSGSPEC = "0.23.0"
MSGSPEC_SHA256 = "1836f50ad87e7c56600b648a1b75c3bbcce62835cb1f489435fc5fee8d068831"
