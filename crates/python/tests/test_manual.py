import doctest
import re

import oddboard
import pytest

PAGES = [
    "README.md",
    "docs/python.md",
    "docs/cluster.md",
    "crates/python/README.md",
    "crates/python/src/lib.rs",
]


@pytest.mark.parametrize("page", PAGES)
def test_examples(page, root, tmp_path, monkeypatch):
    """A page's examples run one after another. A session has to give the output that it shows."""
    text = re.sub(r"^//! ?", "", (root / page).read_text(), flags=re.MULTILINE)
    examples = re.findall(r"^```(python|pycon)\n(.*?)^```", text, re.MULTILINE | re.DOTALL)
    assert examples
    (tmp_path / "fixtures").symlink_to(root / "fixtures")
    monkeypatch.chdir(tmp_path)
    names = {"__name__": "__main__"}
    for language, source in examples:
        if language == "python":
            exec(source, names)
        else:
            session = doctest.DocTestParser().get_doctest(source, names, page, page, 0)
            runner = doctest.DocTestRunner(optionflags=doctest.ELLIPSIS)
            assert runner.run(session, clear_globs=False).failed == 0
            names = session.globs


@pytest.mark.parametrize("module", [oddboard, oddboard.pgn])
def test_docstrings(module):
    assert doctest.testmod(module).failed == 0
