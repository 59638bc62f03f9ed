"""Python's standard library, as bytecode, without the parts that no game in a browser can use."""

from fnmatch import fnmatchcase

from tools.build_site.bytecode import compiled
from tools.build_site.files import Files, unzipped, zipped

NAME = "python_stdlib.zip"
# What to leave out is listed, and not what to keep, since modules import each other on demand.
_LEFT_OUT = {
    "a programmer's tools": (
        "_pyrepl asyncio/__main__ bdb cProfile compileall doctest modulefinder pdb pickletools "
        "profile pstats py_compile pyclbr pydoc pyodide/console rlcompleter tabnanny timeit trace "
        "unittest zipapp"
    ),
    "the network's protocols": (
        "ftplib http imaplib mailbox netrc poplib smtplib socketserver urllib/request "
        "urllib/robotparser wsgiref xmlrpc"
    ),
    "processes and terminals": (
        "cmd concurrent/futures/process getpass multiprocessing optparse pty"
    ),
    "other formats": "_markupbase configparser html logging/config plistlib tarfile wave xml",
    "stand-ins for modules that are built in": "_pydatetime _pyio",
    "old encodings": "encodings/mac_* encodings/cp[078]* encodings/cp1[01]* encodings/iso2022*",
}
_PATTERNS = [
    f"{module}{ending}"
    for modules in _LEFT_OUT.values()
    for module in modules.split()
    for ending in (".py", "/*")
]
# Pyodide's own modules read their docstrings.
_PYODIDES = ("pyodide/", "_pyodide/")


def is_left_out(name: str) -> bool:
    return any(fnmatchcase(name, pattern) for pattern in _PATTERNS)


def lightened(pyodide: Files) -> bytes:
    sources = unzipped(pyodide[NAME])
    kept = {name: body for name, body in sources.items() if not is_left_out(name)}
    return zipped(compiled(kept, pyodide, lambda name: not name.startswith(_PYODIDES)))
