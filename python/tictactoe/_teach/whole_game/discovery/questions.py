"""Answers the questions that a program asks before a game, as a person might."""

import re
from collections.abc import Sequence
from typing import NamedTuple

NAMES = ("Ann", "Bob", "Cy", "Dee")
_LAST_GUESSES = ("y", "yes", "1", "2", "3", "")
_MENU_LINES = 15  # How far above the question a menu may start.

_ASKS_FOR_A_NAME = re.compile(r"(?i)\bnames?\b(?! of (a|the) (square|cell))|call you|名前")
_ASKS_FOR_A_MARK = re.compile(r"(?i)\b(symbol|marker|letter|sign|token|character)\b|記号|マーク")
_ASKS_FOR_A_SIZE = re.compile(r"(?i)\b(size|dimensions?|rows|in a row)\b|サイズ")
_ASKS_FOR_A_MOVE = re.compile(
    r"(?i)\b(move|turn|row|col|column|square|position|cell|spot|place|space|box|coordinates?)\b"
    r"|\b[01] ?(-|to|and|〜|~) ?[89]\b|の番|行|列|マス|位置|場所"
)
_ASKS_TO_PLAY_AGAIN = re.compile(
    r"(?i)(?<!try )(?<!choose )(?<!enter )again ?\?|play(ing)? again|replay|rematch|restart"
    r"|(another|new|one more) (game|round|match)|(keep|continue) playing"
    r"|もう一[度回局](遊|プレイ|対戦|\W*\?|\W*？)"
)
_PLAIN_OFFER = re.compile(
    r"(?i)(.*[.!,。！] ?)?\W*((do|would) you (want|like|wish) to |want to |wanna |shall we )?"
    r"((play |try )?again|replay|restart|continue|(keep|continue) playing"
    r"|(play |start )?(a rematch|rematch|(another|a new|new|one more) (game|round|match))"
    r"|もう一[度回局]((遊び|やり|プレイし|対戦し)ますか)?)[ ,]*([?？(（\[:]|y(es)?\b)"
)
# As in "2 = no", "0 for no", "no (2)" and "はい/いいえ".
_STANDS_FOR_NO = re.compile(
    r"(?ai)\b(\w) ?(?:[=:.)-]|for) ?(?:no\b|いいえ)"
    r"|(?:\bno|いいえ) ?[=:(] ?(\d)\b|(いいえ)(?![=:(])"
)

# Alternatives, as in "X or O", "(y/n)" and "'easy' or 'hard'".
_ALTERNATIVES = re.compile(r"(?ai)(\w+)\W{0,2}\s?(?:/|\bor\b|か|または)(?=\s?\W{0,2}(\w+))")
# An option in quotes or brackets, or one with its meaning, as in "1 for easy" and "1: easy".
_OPTION = re.compile(
    r"""(?a)(?<!\w)['"(\[](\w{1,8})['")\]]|(?<![\w'-])(\w) ?(?:for\b|to [a-z]|=)"""
)
# An item of a menu, as in "1. Play", "[2] Quit" and "a) easy  b) hard".
_MENU_ITEM = re.compile(r"(?am)(?:^\W*|[,(] ?|  )(\w) ?[.):\]-]+ *[^\s\d|+-]")


class TypedAnswer(NamedTuple):
    """A line to type at a question."""

    text: str
    is_a_guess: bool = False  # The question neither offered it nor asked for its kind.
    question: "Question | None" = None  # The one that it answers, if we chose it.


class Question(NamedTuple):
    """What a program asks, as far as a few common English and Japanese words can tell."""

    text: str  # The last line with a word in it. A bare "> " after that says nothing.
    options: tuple[str, ...]  # What the lines above it offer, such as the items of a menu.
    menu: tuple[str, ...]  # The lines of that menu.
    follows_a_grid: bool

    @classmethod
    def at_the_end_of(cls, printed: str) -> "Question":
        lines = printed.strip().split("\n")[-_MENU_LINES:]
        text = next((line.strip() for line in reversed(lines) if has_a_word(line)), "")
        menu = [line for line in lines if _MENU_ITEM.search(line)]
        options = [item for line in menu for item in _MENU_ITEM.findall(line)]
        if len(options) < 2:  # "Player 1: " is no menu.
            menu, options = [], []
        options += [option for option in _matches(_OPTION, "\n".join(lines)) if len(option) == 1]
        rows = [line for line in lines if line.count("|") >= 2]
        return cls(text, tuple(options), tuple(menu), follows_a_grid=len(rows) >= 3)

    def likely_answers(self, given: Sequence[str]) -> list[TypedAnswer]:
        """Return answers to try, the likeliest first. `given` are those to earlier questions."""
        name = next((name for name in NAMES if name not in given), NAMES[-1])
        mark = "O" if "X" in given or "x" in given else "X"
        # Saying yes leads to the game, and the second player must not take the first one's mark.
        preferred = [text for text in self._offered() if text.upper() in (mark, "Y", "YES")]
        offered = preferred + self._offered()

        answers = []
        if _ASKS_FOR_A_SIZE.search(self.text):
            answers.append(TypedAnswer("3"))
        if _ASKS_FOR_A_NAME.search(self.text):
            answers.append(TypedAnswer(name))
        answers += [TypedAnswer(text, is_a_guess=not _is_a_short_answer(text)) for text in offered]
        if _ASKS_FOR_A_MARK.search(self.text):
            answers.append(TypedAnswer(mark))
        answers += [TypedAnswer(text, is_a_guess=True) for text in (name, mark, *_LAST_GUESSES)]

        by_text: dict[str, TypedAnswer] = {}
        for answer in answers:
            by_text.setdefault(answer.text, answer._replace(question=self))
        return list(by_text.values())

    def repeats(self, earlier: "Question") -> bool:
        """Return whether this is `earlier` again. Two names, or two menus, may share a prompt."""
        is_another_menu = bool(self.menu) and self.menu != earlier.menu
        is_for_a_name = _ASKS_FOR_A_NAME.search(self.text) is not None
        return self.text == earlier.text and not (is_another_menu or is_for_a_name)

    def is_an_opening_question(self) -> bool:
        """Return whether it plainly asks for a name, a mark, a size or a choice."""
        offered = {text.upper() for text in _matches(_ALTERNATIVES, self.text)}
        if _ASKS_FOR_A_NAME.search(self.text) or {"X", "O"} <= offered or offered & {"Y", "YES"}:
            return True
        has_a_topic = _ASKS_FOR_A_MARK.search(self.text) or _ASKS_FOR_A_SIZE.search(self.text)
        return bool(offered or self.menu or has_a_topic) and not self.asks_for_a_move()

    def asks_for_a_move(self) -> bool:
        return _ASKS_FOR_A_MOVE.search(self.text) is not None

    def offers_another_game(self) -> bool:
        return _ASKS_TO_PLAY_AGAIN.search(self.text) is not None

    def way_to_decline(self) -> str | None:
        """Return what the question offers for "no", as it spells that."""
        if stands_for_no := _matches(_STANDS_FOR_NO, self.text):
            return stands_for_no[0]
        in_the_question = _matches(_ALTERNATIVES, self.text) + _matches(_OPTION, self.text)
        return next((text for text in in_the_question if text.lower() in ("n", "no")), None)

    def asks_only_about_another_game(self) -> bool:
        """Return whether it is "Play again?", and not "Play again with the same names?"."""
        return _PLAIN_OFFER.match(self.text) is not None

    def _offered(self) -> list[str]:
        in_the_question = _matches(_ALTERNATIVES, self.text) + _matches(_OPTION, self.text)
        # In "1 for easy or 2 for hard", the digits are the answers and "easy or 2" is no choice.
        return sorted(
            [*in_the_question, *self.options], key=lambda text: not _is_a_short_answer(text)
        )


def has_a_word(line: str) -> bool:
    return re.search(r"[^\W\d_]", line) is not None


def _matches(pattern: re.Pattern[str], text: str) -> list[str]:
    """Return every group that has matched."""
    return [group for match in pattern.finditer(text) for group in match.groups() if group]


def _is_a_short_answer(text: str) -> bool:
    """A longer word, as in "a friend or the computer", may not be what the program reads."""
    return len(text) == 1 or text.lower() in ("yes", "no")
