"""The screen as styled text. Colour adds no information, so the screen works without it."""

from collections.abc import Iterator
from typing import NamedTuple

from prompt_toolkit.utils import get_cwidth

from ..._core import MoveAnalysis
from ..._game import commentary
from .controls import Controls

MIN_COLUMNS, MIN_ROWS = 40, 20
_INSIDE = 7  # A cell's width, without the signs at its sides.
_MARK_STYLES = {"X": "fg:ansired bold", "O": "fg:ansicyan bold"}
_WIN_STYLE = "fg:ansigreen bold"
_HINT_STYLES = {1: _WIN_STYLE, 0: "", -1: "fg:ansired"}


class Span(NamedTuple):
    """A run of text, and the square that a click on it plays."""

    text: str
    style: str = ""
    square: int | None = None


Line = list[Span]


class Glyphs(NamedTuple):
    """The characters that draw a board."""

    marks: dict[str, tuple[str, str, str]]
    rules: tuple[str, str, str]  # For the top, middle and bottom: left, fill, crossing, right.
    bar: str
    cursor: tuple[str, str]  # The two upper corners, and the two lower ones.


UNICODE = Glyphs(
    marks={"X": ("▀▄ ▄▀", "  █  ", "▄▀ ▀▄"), "O": ("▄▀▀▀▄", "█   █", "▀▄▄▄▀")},
    rules=("┌─┬┐", "├─┼┤", "└─┴┘"),
    bar="│",
    cursor=("┏┓", "┗┛"),
)
ASCII = Glyphs(
    marks={"X": (r" \ / ", "  X  ", r" / \ "), "O": (" .-. ", "( O )", " '-' ")},
    rules=("+-++",) * 3,
    bar="|",
    cursor=("[]", "[]"),
)


def has_room(columns: int, rows: int) -> bool:
    return columns >= MIN_COLUMNS and rows >= MIN_ROWS


def draw(controls: Controls, glyphs: Glyphs, columns: int, rows: int) -> list[Line]:
    """Return the lines of the whole screen, centred."""
    messages = controls.messages
    if not has_room(columns, rows):
        lines = [[Span(messages.too_small)], [Span(f"{MIN_COLUMNS} x {MIN_ROWS}")]]
    else:
        gap: list[Line] = [[]] if rows >= MIN_ROWS + 2 else []
        lines = [
            _score(controls, columns),
            *gap,
            *_board(controls, glyphs),
            *gap,
            _status(controls),
            *_remarks(controls),
            [Span(messages.keys_to_move)] if controls.match.has_person else [],
            [Span(messages.other_keys)],
        ]
    margin: list[Line] = [[]] * ((rows - len(lines)) // 2)
    return margin + [[Span(" " * ((columns - _width(line)) // 2)), *line] for line in lines]


def _score(controls: Controls, columns: int) -> Line:
    score, sides = controls.match.score, controls.match.sides

    draws = Span(controls.messages.draw_count.format(count=score[None]))
    for name_length in range(30, -1, -1):  # Shorten the names until the line fits.
        line = []
        for mark, side in sides.items():
            wins = Span(f" {side.name[:name_length]}: {score[mark]}   ")
            line += [Span(mark, _MARK_STYLES[mark]), wins]
        if _width([*line, draws]) <= columns:
            break
    return [*line, draws]


def _status(controls: Controls) -> Line:
    match, messages = controls.match, controls.messages
    position = match.position
    template = messages.thinking if match.bot_to_move else messages.turn
    state = template.format(mark=position.turn)
    if position.is_over:
        state = commentary.result(position.winner, messages)
    played = commentary.last_move(match, messages)
    return [Span(played and f"{played}  "), Span(state, "bold")]


def _remarks(controls: Controls) -> list[Line]:
    """Return two lines: any advice, the reply to the last key, and the level if it fits."""
    match, messages = controls.match, controls.messages
    if controls.shows_hints:
        comment = commentary.advice(match.position, messages)
    else:
        comment = commentary.lesson(match, messages)
    prompt = controls.typed_row and messages.which_column.format(row=controls.typed_row)
    reply = prompt or controls.notice
    if comment and reply:
        return [[Span(comment)], [Span(reply)]]
    level_keys = messages.level_keys.format(level=match.level) if match.level else ""
    return [[Span(comment or reply)], [Span(level_keys)]]


def _board(controls: Controls, glyphs: Glyphs) -> Iterator[Line]:
    def rule(characters: str) -> Line:
        left, fill, crossing, right = list(characters)
        return [Span(left + crossing.join([fill * (_INSIDE + 2)] * 3) + right)]

    top, middle, bottom = map(rule, glyphs.rules)
    bar = Span(glyphs.bar)
    yield [Span(" ".join(_centre(digit, _INSIDE + 2) for digit in "123"), "bold")]
    for row, letter in enumerate("ABC"):
        yield middle if row else top
        cells = [_cell(controls, glyphs, 3 * row + col) for col in range(3)]
        for label, (a, b, c) in zip((" ", letter, " "), zip(*cells, strict=True), strict=True):
            # The spaces on the right balance the label, to keep the board in the centre.
            yield [Span(f"{label} ", "bold"), bar, *a, bar, *b, bar, *c, bar, Span("  ")]
    yield bottom


def _cell(controls: Controls, glyphs: Glyphs, square: int) -> list[Line]:
    match = controls.match
    position, mark = match.position, match.position.cells[square]
    texts, style = glyphs.marks.get(mark, ("", "", "")), _MARK_STYLES.get(mark, "")
    signs, sign_style = ["  "] * 3, "bold"
    if controls.shows_hints and mark == " ":
        option = next(option for option in position.analyze() if option.move == square)
        texts, style = _hint(controls, option), _HINT_STYLES[option.value]
    if square in (position.winning_line or ()):
        signs = ["**"] * 3
        style = sign_style = _WIN_STYLE
    if square == match.last_move:
        signs[1] = "><"
    if square == controls.cursor and match.has_person and not position.is_over:
        signs[0], signs[2] = glyphs.cursor
    lines = []
    for text, (left, right) in zip(texts, map(list, signs), strict=True):
        if get_cwidth(text) > _INSIDE:  # A Japanese hint needs the room of a blank sign.
            left = ""
        inside = Span(_centre(text, _INSIDE + 1 - len(left)), style, square)
        lines.append([Span(left, sign_style, square), inside, Span(right, sign_style, square)])
    return lines


def _hint(controls: Controls, option: MoveAnalysis) -> tuple[str, str, str]:
    template = controls.messages.hints[option.value]
    middle, _, bottom = template.format(plies=option.plies).partition("\n")
    return "", middle, bottom


def _centre(text: str, width: int) -> str:
    """`str.center`, by columns on the screen."""
    spare = width - get_cwidth(text)
    return " " * (spare // 2) + text + " " * (spare - spare // 2)


def _width(line: Line) -> int:
    return sum(get_cwidth(span.text) for span in line)
