"""The examples in the README and the docs run, and print what the page shows.

A `pycon` block is a doctest. In a `console` block, each `$` line is run by the shell and the
lines under it are its output, where `...` stands for anything.
"""

import doctest
import os
import re
import sysconfig

import pytest

from support import ROOT, run

PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]


def blocks(page, language):
    return re.findall(rf"^```{language}\n(.*?)^```", page.read_text("utf-8"), re.M | re.S)


def each_page_with(language):
    pages = [page for page in PAGES if blocks(page, language)]
    return pytest.mark.parametrize("page", pages, ids=lambda page: page.name)


def trimmed(text):
    return "\n".join(line.rstrip() for line in text.strip("\n").splitlines())


@each_page_with("pycon")
def test_python_examples(page, monkeypatch):
    monkeypatch.syspath_prepend(ROOT)
    source = "\n".join(blocks(page, "pycon"))
    examples = doctest.DocTestParser().get_doctest(source, {}, page.name, str(page), 0)
    runner = doctest.DocTestRunner(optionflags=doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE)
    results = runner.run(examples)
    assert results.attempted
    assert not results.failed


@each_page_with("console")
def test_shell_examples(page):
    path = sysconfig.get_path("scripts") + os.pathsep + os.environ["PATH"]
    for example in re.split(r"^\$ ", "".join(blocks(page, "console")), flags=re.M)[1:]:
        command, _, shown = example.partition("\n")
        printed = run(f"({command}) 2>&1", command=["sh", "-c"], cwd=ROOT, PATH=path).out
        checker = doctest.OutputChecker()
        assert checker.check_output(trimmed(shown), trimmed(printed), doctest.ELLIPSIS), printed


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    targets = re.findall(r'(?:\]\(|src=")(?!https?:)([^)#"]+)', page.read_text("utf-8"))
    assert [target for target in targets if not (page.parent / target).exists()] == []
