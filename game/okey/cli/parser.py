"""The parser that every subcommand adds itself to."""

import argparse
from typing import Any, NoReturn, TypeAlias

from okey.errors import BadInput
from okey.i18n import _

Commands: TypeAlias = "argparse._SubParsersAction[Any]"


class Parser(argparse.ArgumentParser):
    def __init__(self, **options: Any) -> None:
        # A shortened flag would stop working on the day that a similar one is added.
        super().__init__(**{"allow_abbrev": False, **options})

    def error(self, message: str) -> NoReturn:
        raise BadInput(_("{cause} (see {command} --help)").format(cause=message, command=self.prog))
