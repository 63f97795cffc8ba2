"""A Gymnasium environment, in which an agent plays one side against a bot."""

import operator
from typing import Any, SupportsIndex

from .._bots.players import Bot, ask, find_bot
from .._core import IllegalMoveError, Position
from .._text.display import quoted

try:
    import gymnasium
    import numpy as np
    from numpy.typing import NDArray
except ImportError as error:
    raise ImportError(
        'tictactoe.env needs Gymnasium: run `pip install ".[gymnasium]"`, '
        "or `pip install gymnasium`",
        name="gymnasium",
    ) from error

from ..arrays import tables
from ._picture import picture

__all__ = ["TicTacToeEnv"]


class TicTacToeEnv(gymnasium.Env[NDArray[np.int8], SupportsIndex]):
    """The agent plays `seat` against `opponent`, whose reply is part of each step.

    Args:
        opponent: "easy", "medium", "perfect" or any bot.
        seat: "X", "O", or None for a new draw at each reset.
        render_mode: None, "ansi" or "rgb_array".

    >>> env = TicTacToeEnv(opponent="perfect", seat="X")
    >>> observation, info = env.reset(seed=0)
    >>> observation, reward, terminated, truncated, info = env.step(0)
    >>> env.position
    Position('X../.O./...')
    """

    metadata = {"render_modes": ["ansi", "rgb_array"], "render_fps": 1}  # noqa: RUF012

    def __init__(
        self,
        opponent: str | Bot = "medium",
        seat: str | None = None,
        render_mode: str | None = None,
    ) -> None:
        opponent = find_bot(opponent, "opponent is")
        if seat not in ("X", "O", None):
            raise ValueError(f"seat must be 'X', 'O' or None, not {quoted(seat)}")
        if render_mode not in ("ansi", "rgb_array", None):
            raise ValueError(
                f"render_mode must be 'ansi', 'rgb_array' or None, not {quoted(render_mode)}"
            )
        self.action_space = gymnasium.spaces.Discrete(9)
        self.observation_space = gymnasium.spaces.Box(0, 1, (3, 3, 2), np.int8)
        self.render_mode = render_mode
        self._opponent = opponent
        self._fixed_seat = seat
        self._seat = "X"
        self._position = Position()
        self._is_playing = False

    @property
    def position(self) -> Position:
        """The game as it stands."""
        return self._position

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[NDArray[np.int8], dict[str, Any]]:
        """Start a game. A `seed` repeats the seat, and a `Weighted` opponent's moves."""
        super().reset(seed=seed)
        seat = self._fixed_seat or ("X" if self.np_random.random() < 0.5 else "O")
        self._position = Position() if seat == "X" else self._reply_to(Position())
        self._seat, self._is_playing = seat, True
        return self._observe(), {"action_mask": self._mask()}

    def step(
        self, action: SupportsIndex
    ) -> tuple[NDArray[np.int8], float, bool, bool, dict[str, Any]]:
        """Play square `action`, 0-8, and the opponent's reply. A taken square loses at once."""
        if not self._is_playing:
            raise gymnasium.error.ResetNeeded("no game is in progress: call reset()")
        square = operator.index(action)
        if not 0 <= square <= 8:
            raise IllegalMoveError(f"an action is a square from 0 to 8, not {quoted(action)}")
        is_illegal = square not in self._position.legal_moves
        if not is_illegal:
            self._position = self._reply_to(self._position.play(square))
        self._is_playing = not (is_illegal or self._position.is_over)

        winner = self._position.winner
        reward = 1.0 if winner == self._seat else -1.0 if winner or is_illegal else 0.0
        info = {"action_mask": self._mask(), "illegal_move": is_illegal}
        return self._observe(), reward, not self._is_playing, False, info

    def action_masks(self) -> NDArray[np.bool_]:
        """Return whether each action is legal, as sb3-contrib's MaskablePPO wants it."""
        return self._mask().astype(np.bool_)

    def render(self) -> Any:
        """Return the board as text for "ansi", or as a uint8 picture for "rgb_array"."""
        if self.render_mode == "rgb_array":
            return picture(self._position)
        return f"{self._position}\n" if self.render_mode else None

    def _reply_to(self, position: Position) -> Position:
        if position.is_over:
            return position
        try:
            return position.play(ask(self._opponent, position, self.np_random))
        except IllegalMoveError as error:
            raise IllegalMoveError(f"the opponent {error}") from None

    def _observe(self) -> NDArray[np.int8]:
        planes: NDArray[np.bool_] = tables().observation[self._position.index]
        # The table puts the side to move first. At the end, that may be the opponent.
        is_agents_turn = self._position.turn == self._seat
        return (planes if is_agents_turn else planes[..., ::-1]).astype(np.int8, order="C")

    def _mask(self) -> NDArray[np.int8]:
        legal: NDArray[np.bool_] = tables().legal[self._position.index]
        return legal.astype(np.int8) if self._is_playing else np.zeros(9, np.int8)


gymnasium.register("TicTacToe-v0", entry_point=f"{__name__}:TicTacToeEnv")
