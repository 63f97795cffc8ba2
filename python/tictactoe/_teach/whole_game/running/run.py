"""One run of a program, as a check sees it: call `run.type("5")`, and look at `run.reply`."""

import re
from collections.abc import Callable, Sequence
from typing import NamedTuple

from .program import Program
from .terminal import Reply

Keys = tuple[str, ...]  # Lines that are typed together, such as the row and the column of a move.

# A sentence that only asks for Enter. "Type a square and press Enter" is not one.
_PAUSE = re.compile(
    r"(^|[.!?,:;]\s)\W*(please )?(press|hit|push) \W?(enter|return|any key)\b"
    r"|(^|[、。！はに])\W*(enter|エンター) ?(キー)?(を押|で)",
    re.IGNORECASE,
)
_MOST_PAUSES = 10  # In a row.


class Moment(NamedTuple):
    """How a run stood at one point. It is the evidence for a fault."""

    typed: tuple[Keys, ...]  # All that was typed until then, with the answers and each Enter.
    reply: Reply
    seed: int
    seeded_after: int  # How many of `typed` came before the seed was set.
    follows_a_pause: bool  # The last line was an Enter that no check asked for.

    @property
    def keys(self) -> list[str]:
        return [line for keys in self.typed for line in keys]


class Run:
    """Starts the program and types `answers`. Only the latest run can be typed at."""

    def __init__(self, program: Program, answers: Sequence[str] = (), seed: int = 0) -> None:
        self._program = program
        self._typed: list[Keys] = []
        self.reply = program.launch()
        self._number = program.launch_count
        self._press_enter_at_pauses()
        for answer in answers:
            self.type(answer)
        self._seed = seed
        self._seeded_after = len(self._typed)
        # Every run opens alike. A new seed now makes a random computer vary from game to game.
        program.chance.seed(seed)

    @property
    def is_live(self) -> bool:
        """Whether it can still be typed at."""
        return self._number == self._program.launch_count and self.reply.then == "asks"

    def type(self, *lines: str, until: Callable[[], bool] = lambda: False) -> None:
        """Type each line while the program asks, or `until` is true after one.

        `reply` then answers the last one.
        """
        sent: list[str] = []
        for line in lines:
            if self.reply.then == "asks" and not (sent and until()):
                self.reply = self._program.send(line)
                sent.append(line)
        if sent:
            self._typed.append(tuple(sent))
            self._press_enter_at_pauses()

    def now(self) -> Moment:
        return Moment(
            tuple(self._typed), self.reply, self._seed, self._seeded_after, self._follows_a_pause
        )

    def _press_enter_at_pauses(self) -> None:
        """What it prints after a pause is added to the same reply."""
        self._follows_a_pause = False
        for _ in range(_MOST_PAUSES):
            if self.reply.then != "asks" or not _PAUSE.search(self.reply.last_line):
                return
            more = self._program.send("")
            self._typed.append(("",))
            self._follows_a_pause = True
            text = f"{self.reply.coloured_text}\n{more.coloured_text}"
            self.reply = more._replace(coloured_text=text)
            if not more.last_line:  # The last line is still the pause, though that is over.
                return
