"""Judges what a program says at the end of a game, mostly by comparing its endings."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from ..._text.checklist import words
from ..._text.display import one_line, quoted
from .discovery.questions import NAMES
from .findings import CannotTell, MayBeWrong, NotReached, Wrong
from .running.run import Moment
from .tester import Tester
from .wording import (
    announces_a_draw,
    names_in,
    plain_winners,
    speaks_of_a_loss,
    without_conditions,
    without_counts,
)

_NAME_IN_BRACES = re.compile(r"\{[A-Za-z_][\w.\[\]]*\}")
_CONSTANT = re.compile(r"(?a)\b(?:None|True|False)\b")
_OTHER_SIDE = {"X": "O", "O": "X"}
_NAMES_OF_A_COMPUTER = {"computer", "cpu", "ai", "bot", "i", "コンピュータ", "コンピューター"}
_NAMES_OF_ITS_OPPONENT = {"you", "human", "player", "あなた"}


class Ending(NamedTuple):
    """The end of one game that stopped when it should."""

    winner: str | None
    lines: list[str]  # What the program said then, and not in the middle of a game.
    moment: Moment

    @property
    def wording(self) -> frozenset[str]:
        return frozenset(map(without_counts, self.lines))


class Endings:
    """The endings of the ordinary games, the shortest first."""

    def __init__(self, tester: Tester) -> None:
        self._marks = dict(zip("XO", tester.interface.marks, strict=True))
        endings = sorted(_endings_of(tester), key=lambda ending: len(ending.moment.keys))
        self._wins = [ending for ending in endings if ending.winner]
        self._draws = [ending for ending in endings if not ending.winner]
        self._sides_by_name = _sides_by_name(tester)
        if not self._wins:
            raise NotReached()

    def require_no_braces(self) -> None:
        for ending in self._wins:
            if found := _NAME_IN_BRACES.search("\n".join(ending.lines)):
                raise Wrong(words().name_in_braces.format(text=found[0]), ending.moment)

    def require_no_constant_as_winner(self) -> None:
        """A variable that was never set, or the result of a test, may stand for the name."""
        for ending in self._wins + self._draws:
            if self._named_as_winner(ending) or any(map(announces_a_draw, ending.lines)):
                continue
            for line in ending.lines:
                found = _CONSTANT.search(line)
                if found and found[0].lower() in plain_winners(line):
                    may_be_meant = not ending.winner and ":" in line  # As in "Winner: None".
                    kind = MayBeWrong if may_be_meant else Wrong
                    raise kind(words().winner_is_a_constant.format(name=found[0]), ending.moment)

    def require_no_winner_of_a_draw(self) -> None:
        for draw in self._draws:
            if self._named_as_winner(draw) and not any(map(announces_a_draw, draw.lines)):
                raise Wrong(words().draw_called_a_win, draw.moment)

    def require_no_win_to_end_as_a_draw(self) -> None:
        said_after_a_draw = _common_wording(self._draws)
        # A program that says "Game over" whatever happens is not wrong. It only says little.
        tells_them_apart = not said_after_a_draw <= _common_wording(self._wins)
        for win in self._wins:
            ends_just_like_a_draw = tells_them_apart and win.wording == said_after_a_draw
            also_says_draw = any(map(announces_a_draw, _lines_among(win, said_after_a_draw)))
            if ends_just_like_a_draw:
                raise Wrong(self._about(win, words().win_called_a_draw), win.moment)
            if also_says_draw:
                raise Wrong(self._about(win, words().win_also_called_a_draw), win.moment)

    def require_no_wrong_winner(self) -> None:
        winners_by_name: dict[str, set[str | None]] = {}
        for win in self._wins:
            names = self._named_as_winner(win)
            sides = {self._sides_by_name.get(name) for name in names}
            if sides == {_OTHER_SIDE[str(win.winner)]}:
                raise Wrong(self._about(win, words().loser_called_the_winner), win.moment)
            # It may say "Player 1 wins", though it calls its players X and O until then.
            if len(names) == 1 and names[0][-1].isdigit():
                winners = winners_by_name.setdefault(names[0], set())
                winners.add(win.winner)
                if len(winners) == 2:
                    raise Wrong(self._about(win, words().always_the_same_winner), win.moment)

    def require_plain_wording(self) -> None:
        """A win must name its winner, and a draw must say something. If not, a person judges."""
        endings = self._wins + self._draws
        said_at_every_end = _common_wording(endings)  # Such as "Play again?"
        wins_are_plain = all(self._sides_praised(win) == {win.winner} for win in self._wins)
        draws_say_something = all(draw.wording - said_at_every_end for draw in self._draws)
        if wins_are_plain and draws_say_something:
            return
        said: dict[str | None, str] = {}
        for ending in endings:
            own_lines = _lines_among(ending, ending.wording - said_at_every_end)
            said.setdefault(ending.winner, quoted(" ".join(own_lines or ending.lines)))
        parts = []
        for winner, text in said.items():
            template = words().said_after_a_win if winner else words().said_after_a_draw
            parts.append(template.format(mark=self._marks.get(str(winner)), said=text))
        listed = words().between_endings.join(parts)
        sentence = words().judge_the_endings.format(endings=listed)
        if any(map(self._looks_wrong, self._wins)):
            raise MayBeWrong(one_line([words().may_name_no_winner, sentence]))
        raise CannotTell(sentence)

    def lines_at(self, moment: Moment) -> list[str]:
        return next(each.lines for each in self._wins + self._draws if each.moment == moment)

    def _looks_wrong(self, win: Ending) -> bool:
        """In any language: a win names only the loser, or has a constant in place of any name."""
        says_you_win = any("you" in plain_winners(line) for line in win.lines)
        if says_you_win and "you" not in self._sides_by_name:
            return False  # Between two people, that is whoever has just moved.
        about_this_game = list(map(without_conditions, win.lines))
        praised = self._sides_praised(win._replace(lines=about_this_game))
        in_a_sentence = [line for line in win.lines if not _CONSTANT.fullmatch(line)]
        has_a_constant = any(map(_CONSTANT.search, in_a_sentence))
        return praised == {_OTHER_SIDE[str(win.winner)]} or (has_a_constant and not praised)

    def _named_as_winner(self, ending: Ending) -> list[str]:
        """Return the names that the ending plainly says have won."""
        names = {name for line in ending.lines for name in plain_winners(line)}
        # Any other word, as in "Nobody wins", is no name of a player.
        return sorted(name for name in names if name in self._sides_by_name or name[-1].isdigit())

    def _sides_named(self, line: str) -> set[str]:
        """A line that names both sides, as a score does, says nothing about the winner."""
        return self._sides_of(names_in(line))

    def _sides_of(self, names: Iterable[str]) -> set[str]:
        return {self._sides_by_name[name] for name in names if name in self._sides_by_name}

    def _sides_praised(self, win: Ending) -> set[str]:
        """Return the sides that a win seems to call the winner, in any language."""
        sides = self._sides_of(self._named_as_winner(win))
        if sides:
            return sides
        said_after_a_draw_too = _common_wording(self._draws)
        for line in win.lines:
            named = self._sides_named(line)
            if len(named) == 1 and without_counts(line) not in said_after_a_draw_too:
                side = named.pop()
                sides.add(_OTHER_SIDE[side] if speaks_of_a_loss(line) else side)
        return sides

    def _about(self, win: Ending, template: str) -> str:
        return template.format(mark=self._marks[str(win.winner)])


def _endings_of(tester: Tester) -> list[Ending]:
    # A program that misses a line, or has one too many, stops at a full board all the same. It
    # then says the wrong thing, but that follows from a fault that is reported already.
    has_wrong_lines = tester.has_a_fault("turns", "wins")
    has_a_failed_cell = tester.program.script.later_crash is not None
    endings = []
    for game in tester.played:
        is_in_doubt = has_wrong_lines and " " not in game.position.cells
        if game.finding is None and game.position.is_over and not is_in_doubt:
            reply = game.moment.reply
            # A notebook may announce the result in a later cell. Only then do those count.
            lines = _unusual_lines(tester, reply.text)
            if not (lines or has_a_failed_cell):
                lines = _unusual_lines(tester, reply.afterwards)
            endings.append(Ending(game.position.winner, lines, game.moment))
    return endings


def _unusual_lines(tester: Tester, text: str) -> list[str]:
    return tester.usual.unusual_lines(tester.interface.drawing.read(text))


def _lines_among(ending: Ending, wording: frozenset[str]) -> list[str]:
    return [line for line in ending.lines if without_counts(line) in wording]


def _common_wording(endings: list[Ending]) -> frozenset[str]:
    """Return the lines that all of these endings have."""
    if not endings:
        return frozenset()
    return frozenset.intersection(*(ending.wording for ending in endings))


def _sides_by_name(tester: Tester) -> dict[str, str]:
    """Return "X" or "O" for each word by which the program means one of the two sides."""
    interface = tester.interface
    if interface.has_computer:
        person = interface.persons_side
        given = [
            answer.text.lower() for answer in interface.opening.answers if answer.text in NAMES
        ]
        sides = dict.fromkeys([*_NAMES_OF_ITS_OPPONENT, *given[:1]], person)
        sides |= dict.fromkeys(_NAMES_OF_A_COMPUTER, _OTHER_SIDE[person])
    else:
        sides = _names_asked_for(tester) | _names_before_turns(tester)
    for side, mark in zip("XO", interface.marks, strict=True):
        if not mark.isdigit():
            sides[mark.lower()] = side
    return sides


def _names_asked_for(tester: Tester) -> dict[str, str]:
    """Return the side of each name that was typed at a question such as "Name for X?"."""
    marks = dict(zip(tester.interface.marks.lower(), "XO", strict=True))
    sides = {}
    for answer in tester.interface.opening.answers:
        named = names_in(answer.question.text) & marks.keys() if answer.question else set()
        if answer.text in NAMES and len(named) == 1:
            sides[answer.text.lower()] = marks[named.pop()]
    return sides


def _names_before_turns(tester: Tester) -> dict[str, str]:
    """A player's names are the words that come before each of its turns, and never the other's."""
    usual = tester.usual
    found = {side: [names_in(text) for text in usual.before_a_turn[side]] for side in "XO"}
    if not (found["X"] and found["O"]):
        return {}
    always = {side: set.intersection(*found[side]) for side in "XO"}
    names = {side: always[side] - always[_OTHER_SIDE[side]] for side in "XO"}
    # "Ann has moved" comes before Bob's turns. But then nothing names X before the first move.
    if not names["X"]:
        return {}
    return {name: side for side in "XO" for name in names[side]}
