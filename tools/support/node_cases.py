"""Puts cases from Python to the browser client's logic."""

import json

from tools.support.node import node

_EACH = """
import {{ text }} from "node:stream/consumers";
{script}
console.log(JSON.stringify(JSON.parse(await text(process.stdin)).map((one) => answer(one))));
"""


def answers(script, cases):
    """What the script's function `answer` gives for each case."""
    arguments = "--import", "./browser.js", "--input-type=module", "-e", _EACH.format(script=script)
    return json.loads(node(*arguments, given=json.dumps(cases)))
