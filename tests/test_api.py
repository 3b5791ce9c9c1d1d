import doctest

from tests.support import ROOT


def test_the_examples_in_the_manual_run(monkeypatch):
    monkeypatch.chdir(ROOT)
    failed, tried = doctest.testfile(str(ROOT / "docs/api.md"), module_relative=False, encoding="utf-8")
    assert (failed, tried >= 10) == (0, True)
