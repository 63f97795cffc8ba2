"""Puts a finding into words for a beginner: what happened, what to type, and what then appears."""

import textwrap
from collections.abc import Sequence

from ..._text.checklist import words
from ..._text.display import one_line, printable
from .findings import Finding, MayBeWrong, Wrong
from .results import CheckResult, Outcome
from .running.crash import Crash
from .running.run import Keys
from .running.terminal import Reply

_MOST_LINES, _MOST_COLUMNS = 20, 120  # A screenful.


def describe(finding: Finding, *, has_chance: bool) -> CheckResult:
    """`has_chance` is whether the program draws random numbers."""
    outcome: Outcome = "wrong" if isinstance(finding, Wrong) else "unchecked"
    moment = finding.moment
    has_failed = moment is not None and moment.reply.then not in ("asks", "exits")
    bars_ok = outcome == "unchecked" and (has_failed or isinstance(finding, MayBeWrong))
    if moment is None:
        return CheckResult(outcome, finding.sentence, None, finding.sentence, bars_ok)
    crash = moment.reply.crash
    if crash and (crash.is_undecodable or crash.reason_of_ours):
        # Python's own message would only confuse.
        return CheckResult(outcome, finding.sentence, moment.keys, finding.sentence, bars_ok)

    what_to_type = type_these(moment.typed) if moment.typed else ""
    if crash:
        shown = _traceback_of(crash)
        lead = words().python_says if what_to_type else words().python_says_at_once
    else:
        shown = _screenful(_last_output(moment.reply))
        lead = words().game_prints if what_to_type else words().game_prints_at_once
        if not shown:
            lead = words().game_prints_nothing
    paragraphs = [f"{finding.sentence}\n{one_line([what_to_type, lead])}"]
    if shown:
        paragraphs.append(textwrap.indent("\n".join(shown), "    "))
    if has_chance:
        paragraphs.append(words().run_may_differ)
    summary = [finding.sentence, what_to_type, shown[-1] if crash else ""]
    return CheckResult(outcome, "\n\n".join(paragraphs), moment.keys, one_line(summary), bars_ok)


def show_a_crash(sentence: str, crash: Crash) -> tuple[str, str]:
    """Return the detail and the summary for a cell that failed, which no keys lead to."""
    shown = _traceback_of(crash)
    traceback = textwrap.indent("\n".join(shown), "    ")
    return f"{sentence}\n\n{traceback}", one_line([sentence, shown[-1]])


def _traceback_of(crash: Crash) -> list[str]:
    return _screenful(textwrap.dedent("\n".join(crash.lines())))


def type_these(typed: Sequence[Keys]) -> str:
    """Return a sentence such as "Type Ann, 3, 1."."""
    has_moves_of_two_lines = any(len(keys) > 1 for keys in typed)
    template = words().type_apart if has_moves_of_two_lines else words().type_these
    return template.format(keys=listed([line for keys in typed for line in keys]))


def listed(lines: Sequence[str]) -> str:
    shown = [printable(line) or words().only_enter for line in lines]
    separator = "; " if any("," in line for line in shown) else ", "
    return separator.join(shown)


def _last_output(reply: Reply) -> str:
    if reply.then == "floods":  # It was stopped at some line or other, maybe in the middle of it.
        return "\n".join(reply.text.split("\n")[-6:-1] or [reply.text])
    return reply.text + reply.afterwards


def _screenful(text: str) -> list[str]:
    """Return the last lines of `text`, made safe to print."""
    lines = [line.rstrip() for line in text.expandtabs().rstrip().split("\n")]
    while lines and not lines[0]:
        lines.pop(0)
    if len(lines) > _MOST_LINES:
        lines = ["...", *lines[-_MOST_LINES:]]
    return [printable(line, _MOST_COLUMNS) for line in lines]
