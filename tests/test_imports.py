"""What the layer contracts in pyproject.toml do not hold: circles inside a package, and what tests import."""

import re
from graphlib import CycleError, TopologicalSorter
from pathlib import Path

import grimp


def import_circle(*packages):
    """The modules of one circle, or none. Imports inside functions and for type checking count."""
    graph = grimp.build_graph(*packages, cache_dir=None)
    imports = {module: graph.find_modules_directly_imported_by(module) for module in graph.modules}
    try:
        TopologicalSorter(imports).prepare()
    except CycleError as error:
        return error.args[1]
    return []


def test_no_module_imports_itself_through_others():
    assert import_circle("stacker", "boardgames") == []


def test_a_circle_through_a_type_only_import_is_found(tmp_path, monkeypatch):
    package = tmp_path / "circular"
    package.mkdir()
    (package / "__init__.py").touch()
    (package / "screen.py").write_text("from circular import panel\n")
    (package / "panel.py").write_text("if TYPE_CHECKING:\n    from circular import screen\n")
    monkeypatch.syspath_prepend(tmp_path)
    assert set(import_circle("circular")) == {"circular.screen", "circular.panel"}


def test_no_test_imports_a_benchmark():
    benchmark_import = re.compile(r"^\s*(from|import) tools(\.| import )benchmarks", re.MULTILINE)
    tests = Path(__file__).parent.rglob("*.py")
    assert [path.name for path in tests if benchmark_import.search(path.read_text(encoding="utf-8"))] == []
