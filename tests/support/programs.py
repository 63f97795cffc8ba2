"""Takes programs out of the docs, and plays them."""

import re
import sys

from . import ROOT, run

X_TAKES_THE_TOP_ROW = "0\n0\n1\n0\n0\n1\n1\n1\n0\n2\n"
A_DRAW = "0\n0\n0\n1\n0\n2\n1\n1\n1\n0\n1\n2\n2\n1\n2\n0\n2\n2\n"
# A taken square is asked for again, so this finishes a game whatever the computer plays.
EVERY_SQUARE = "".join(f"{row}\n{col}\n" for row in range(3) for col in range(3))
RESULT = r"([XO] wins!|It's a draw!|[XO] の勝ちです！|引き分けです。)\n\Z"


def blocks(page, language):
    return re.findall(rf"^```{language}\n(.*?)^```", (ROOT / page).read_text("utf-8"), re.M | re.S)


def output_of(code, typed=""):
    done = run("-c", code, command=[sys.executable], typed=typed)
    assert done.err == ""
    assert done.status == 0
    return done.out


def replace_once(text, old, new):
    assert text.count(old) == 1
    return text.replace(old, new)


def assert_the_computer_played(printed):
    assert re.search(RESULT, printed)
    assert re.search(r"O \||\| O", printed)
    assert not re.search(r"O's turn\nRow|O の番です\n行", printed)
