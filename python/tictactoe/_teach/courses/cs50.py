"""The Tic-Tac-Toe project of Harvard's CS50 AI course, on three lists of the file's own cells."""

from types import ModuleType

from ..._core import Position
from ..loading.no_verdict import not_loaded
from .trial import Course, MakeBoard, Trial, Words, everywhere, unfinished


def initial_state(trial: Trial, position: Position) -> None:
    right = trial.board(position)
    found = trial.call_without_a_board(right)
    if found != right:
        trial.fail(found)
    found = trial.call_without_a_board(Words(trial.messages.separate_rows))
    if len(set(map(id, found))) != 3:
        trial.fail(found)


def player(trial: Trial, position: Position) -> None:
    trial.equals(getattr(trial.module, position.turn))


def actions(trial: Trial, position: Position) -> None:
    trial.equals({divmod(move, 3) for move in position.legal_moves})


def result(trial: Trial, position: Position) -> None:
    for move in position.legal_moves:
        trial.equals(trial.board(position.play(move)), divmod(move, 3))
    taken = [divmod(move, 3) for move in range(9) if move not in position.legal_moves]
    for action in [*taken, (3, 0), (-1, 0)]:
        trial.raises(action)


def winner(trial: Trial, position: Position) -> None:
    trial.equals(getattr(trial.module, position.winner) if position.winner else None)


def terminal(trial: Trial, position: Position) -> None:
    trial.is_true(position.is_over)


def utility(trial: Trial, position: Position) -> None:
    trial.equals({"X": 1, "O": -1, None: 0}[position.winner])


def minimax(trial: Trial, position: Position) -> None:
    if position.is_over:
        trial.equals(None)
        return
    right = sorted(divmod(o.move, 3) for o in position.analyze() if o.value == position.value)
    found = trial.call(Words(trial.messages.or_.join(map(str, right))))
    if not isinstance(found, tuple | list) or tuple(found) not in right:
        trial.fail(found)


def _boards(module: ModuleType) -> MakeBoard:
    for name in ("X", "O", "EMPTY"):
        if not hasattr(module, name):
            raise not_loaded(f"the file has no {name}; it must define X, O and EMPTY")
    cells = {"X": module.X, "O": module.O, " ": module.EMPTY}
    return lambda position: [[cells[a], cells[b], cells[c]] for a, b, c in position.tolist()]


COURSE = Course(
    checks={
        initial_state: lambda position: position == Position(),
        player: unfinished,
        actions: unfinished,
        result: unfinished,
        winner: everywhere,
        terminal: everywhere,
        utility: lambda position: position.is_over,
        minimax: everywhere,  # Last, because it may take minutes.
    },
    boards=_boards,
)
