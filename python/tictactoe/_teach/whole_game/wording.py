"""The few English and Japanese sentences by which an ending is understood.

A false "wrong" is worse than none, so a sentence or a clause must match from its start to its end.
"X wins!" does. "Play until you win!", "Games you have won: 0" and "If O wins the rematch" do not.
"""

import re
from collections.abc import Iterator

_NUMBERED_PLAYER = r"player[ _]?\d|プレイヤー ?\d"
_NAME = rf"{_NUMBERED_PLAYER}|[a-zà-ɏ]+|[○◯×✕〇●⭕❌]|先手|後手|先攻|後攻|あなた|コンピューター?"
# A name with what may stand around it, as in "player 'X'", "Ann (X)" and "X さん".
_WHO = rf"(?:the |player |プレイヤー ?)?['\"]?(?P<name>{_NAME})['\"]?(?: \(.\))? ?(?:さん)?"
_CONGRATULATIONS = r"congrat[a-z]*,? "
_HOW = r"(?: th(?:e|is) \w+)?(?: (?:in|after) \d+ \w+)?"  # As in "wins the game in 5 moves".

_SAYS_WHO_WINS = [
    re.compile(rf"(?:{_CONGRATULATIONS})?{_WHO} (?:has |have )?(?:wins?|won){_HOW}"),
    re.compile(rf"{_WHO} (?:is|are) the winner"),
    re.compile(rf"(?:and )?(?:the )?winner(?: is:?| ?:) {_WHO}"),
    re.compile(rf"{_CONGRATULATIONS}{_WHO}(?:,? you (?:have )?(?:win|won))?"),
    re.compile(rf"{_WHO}の勝[ち利](?:です|でした)?"),
    re.compile(rf"勝者は ?{_WHO}(?:です|でした)?"),
]
_SAYS_DRAW = re.compile(
    r"(?:(?:it|that|(?:the )?(?:game|match))(?:'?s| is| was| end(?:s|ed) in)? )?(?:a )?"
    r"(?:draw|drawn|tie|tied|tie game)(?:,.*)?"
    r"|(?:引き?分け?|ひきわけ|あいこ)(?:です|でした)?"
)
# Anything but a word, a mark or the punctuation that a sentence needs. It is mostly emoji.
_DECORATION = re.compile(r"[^\w\s○◯×✕〇●⭕❌'\"(),:;?？、—–-]|_{2,}")
_BETWEEN_CLAUSES = re.compile(r"[,:;、—–]|\s-+\s")
# With one of these words, or as a count, a sentence may not be about the game that has just ended.
_CONDITION = re.compile(
    r"(?i)\b(if|when|until|next|previous|last (game|round|time))\b|前回|次|: *\d+\W*$"
)
_COUNT_OR_CHOICE = re.compile(r"\d|\b(record|score|or)\b")
_LOSS = re.compile(r"\b(loo?ses?|lost|loser|luck|sorry|defeated|other|opponent)\b|負け|敗")


def names_in(line: str) -> set[str]:
    """Return each word that could be a name, in lower case. So is "Player 1", in any language."""
    line = re.sub(r"player (?=[xo]\b)", "", line.lower())  # "Player O" is one name, too.
    names = re.findall(_NAME, line) + re.findall(r"[^\W\d_]{3,} ?[12]\b", line)
    return set(map(_as_one_word, names))


def plain_winners(line: str) -> set[str]:
    """Return the names that `line` plainly says have won."""
    names = set()
    for sentence in [*_sentences(line), *_clauses(line)]:
        for pattern in _SAYS_WHO_WINS:
            if match := pattern.fullmatch(sentence):
                names.add(_as_one_word(match["name"]))
    return names


def announces_a_draw(line: str) -> bool:
    # One word between commas, as in "X, O, Draw", may be a heading.
    clauses = [clause for clause in _clauses(line) if not re.fullmatch("[a-z]+", clause)]
    return any(map(_SAYS_DRAW.fullmatch, [*_sentences(line), *clauses]))


def speaks_of_a_loss(line: str) -> bool:
    return _LOSS.search(line.lower()) is not None


def without_conditions(line: str) -> str:
    """Return `line` without a sentence such as "If O wins the rematch, you are even"."""
    sentences = re.split(r"(?<=[.!。！])", line)
    return "".join(sentence for sentence in sentences if not _CONDITION.search(sentence))


def without_counts(line: str) -> str:
    """Return `line` without its numbers, except for those of the players."""
    return re.sub(rf"(?i)({_NUMBERED_PLAYER})|\d+", r"\1", line)


def _sentences(line: str) -> Iterator[str]:
    """Yield them in lower case, with single spaces and no decoration such as *** or an emoji."""
    for sentence in re.split(r"[.!。！]", line.lower().replace("’", "'")):
        yield " ".join(_DECORATION.sub(" ", sentence).split()).strip(" -—–")


def _clauses(line: str) -> Iterator[str]:
    """Yield the parts of a sentence such as "Game over - it's a tie"."""
    for sentence in _sentences(without_conditions(line)):
        if not _COUNT_OR_CHOICE.search(re.sub(_NUMBERED_PLAYER, "", sentence)):
            yield from map(str.strip, _BETWEEN_CLAUSES.split(sentence))


def _as_one_word(name: str) -> str:
    return re.sub("[ _]", "", name)
