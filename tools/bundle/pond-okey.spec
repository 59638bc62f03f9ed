from pathlib import Path

from tools.bundle.recipe import SYSTEM, assemble

assemble(globals(), Path(DISTPATH).parent, SYSTEM)
