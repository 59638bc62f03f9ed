"""No module imports itself by way of others, even inside a function or only for its types."""

from graphlib import CycleError, TopologicalSorter

import grimp
import pytest


def check_for_cycles(*packages):
    graph = grimp.build_graph(*packages, cache_dir=None)
    imports = {module: graph.find_modules_directly_imported_by(module) for module in graph.modules}
    TopologicalSorter(imports).prepare()


def test_the_source_has_no_import_cycle():
    check_for_cycles("okey", "okey_scenes", "okey_assets")


@pytest.mark.parametrize("hiding_place", ["def later():", "if TYPE_CHECKING:"])
@pytest.mark.parametrize("target", ["tangle.first", "tangle"])
def test_a_hidden_cycle_is_found(tmp_path, monkeypatch, hiding_place, target):
    package = tmp_path / "tangle"
    package.mkdir()
    (package / "__init__.py").write_text("import tangle.first\n")
    (package / "first.py").write_text("import tangle.second\n")
    (package / "second.py").write_text(f"{hiding_place}\n    import {target}\n")
    monkeypatch.syspath_prepend(tmp_path)
    with pytest.raises(CycleError):
        check_for_cycles("tangle")
