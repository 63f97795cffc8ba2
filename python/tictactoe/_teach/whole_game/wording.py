"""The few English and Japanese words by which an ending is understood.

A false "wrong" is worse than none, so these match only the plainest sentences.
"""

import re
from collections.abc import Container

_NUMBERED_PLAYER = r"player[ _]?\d|プレイヤー ?\d"
_NAME = rf"{_NUMBERED_PLAYER}|[a-z]+|[○◯×✕〇●⭕❌]|先手|後手|先攻|後攻|あなた|コンピュータ"

# "X wins", "Ann (X) has won", "Player 1 is the winner", "X の勝ち"
_NAME_THEN_WINS = re.compile(
    rf"(?P<name>{_NAME})[ '\")\]]*"
    r"(?:(?<![a-z])(?:has |have |is the |are the )?(?:wins?|won|winner)\b|ー?(?:さん)?の勝)"
)
# "The winner is X", "Congratulations, Ann", "勝者は X"
_WINNER_THEN_NAME = re.compile(
    rf"(?:winner is|winner ?:|congrat[a-z]*,?|勝者は)[ :'\"]*(?:player (?!\d))?(?P<name>{_NAME})"
)
_LOSS = re.compile(r"\b(loo?ses?|lost|loser|luck|sorry|defeated)\b|負け|敗")
# With one of these, a line is a score, a question, or about another game.
_NOT_PLAIN = re.compile(
    r"\b(if|not|next|would|could)\b|n't|\?|？|(wins?|won|勝ち?)\W*\d|\d\W*(wins|勝)"
)
_DRAW = re.compile(
    r"\b(a draw|a tie|tied|drawn)\b|^\W*(draw|tie)\b|\b(draw|tie)\W*$|引き?分|ひきわけ|あいこ"
)


def names_in(line: str) -> set[str]:
    """Return each word that could be a name, in lower case. "Player 1" is one word."""
    line = re.sub(r"player (?=[xo]\b)", "", line.lower())  # "Player O" is one name, too.
    return {_as_one_word(name) for name in re.findall(_NAME, line)}


def plain_winner(line: str, known_names: Container[str]) -> str | None:
    """Return the name that `line` plainly calls the winner: a known one, or a numbered player."""
    line = line.lower()
    without_numbered_players = re.sub(_NUMBERED_PLAYER, "player", line)
    if _LOSS.search(line) or _NOT_PLAIN.search(without_numbered_players):
        return None
    for match in (*_NAME_THEN_WINS.finditer(line), *_WINNER_THEN_NAME.finditer(line)):
        name = _as_one_word(match["name"])
        if name in known_names or name[-1].isdigit():
            return name
    return None


def speaks_of_a_loss(line: str) -> bool:
    return _LOSS.search(line.lower()) is not None


def announces_a_draw(line: str) -> bool:
    """A tally, a question or "win, lose or draw" mentions a draw too, and does not count."""
    line = line.lower()
    return bool(_DRAW.search(line)) and not re.search(r"[\d?？]|\b(wins?|not)\b|勝", line)


def without_counts(line: str) -> str:
    """Return `line` without its numbers, except for those of the players."""
    return re.sub(rf"(?i)({_NUMBERED_PLAYER})|\d+", r"\1", line)


def _as_one_word(name: str) -> str:
    return re.sub("[ _]", "", name)
