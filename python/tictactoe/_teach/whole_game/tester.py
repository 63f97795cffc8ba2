"""What every check is given: the means to start a game, and the ordinary games already played."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from ..._core import Position
from . import strategies
from .discovery.interface import Interface
from .findings import CannotTell, Finding, MayBeWrong, NotReached, Wrong
from .game import Game
from .game_over import require_an_end
from .running.program import Program
from .running.run import Moment
from .usual_output import UsualOutput


class PlayedGame(NamedTuple):
    """How one ordinary game went."""

    position: Position  # The last one that was reached.
    moment: Moment  # The run at that position.
    finding: Finding | None  # What went wrong, if anything did.
    stopped_unseen: bool

    @property
    def check(self) -> str:
        """The name of the check that answers for what happens at its last position."""
        if self.position.winner:
            return "wins"
        return "draws" if self.position.is_over or self.stopped_unseen else "turns"


class Tester:
    """Plays one program, whose interface is known."""

    def __init__(self, program: Program, interface: Interface) -> None:
        self.program = program
        self.interface = interface
        self.usual = UsualOutput()
        self.played: list[PlayedGame] = []
        self.against_the_computer: list[PlayedGame] = []  # Those of the first 20 that it finished.
        self._latest: tuple[Game, int, Moment] | None = None  # From `game_after`.

    def new_game(self, seed: int = 0) -> Game:
        """Start the program, and return the game at the first move that is to be typed."""
        run = self.interface.opening.new_run(seed)
        game = Game(run, self.interface, self.usual)
        if self.interface.computers_opening is not None:
            game.position = game.position.play(self.interface.computers_opening)
        return game

    def game_after(self, moves: int) -> Game:
        """Return a game in which so many ordinary moves, and nothing else, have been typed."""
        if self._latest:
            game, its_moves, moment = self._latest
            if its_moves == moves and game.run.is_live and game.run.now() == moment:
                return game
        game = self.new_game()
        self.play_as_usual(game, strategies.LONG_WIN, moves)
        self._latest = game, moves, game.run.now()
        return game

    def play_as_usual(self, game: Game, squares: Sequence[int], moves: int = 9) -> None:
        """Make legal moves on the way to a check. What goes wrong is usually reported already."""
        try:
            game.play_on(strategies.following(squares), moves)
        except Finding as finding:
            if any(played.finding for played in self.played):
                raise NotReached() from None
            raise MayBeWrong(finding.sentence, finding.moment) from None

    def require_ordinary_moves_to_work(self, moves: int) -> None:
        """If they fail with no bad move among them, `turns` has that fault and no other check."""
        self.game_after(moves)

    def play_ordinary_games(self) -> None:
        """Play whole games with only legal moves. Several checks then look at `played`."""
        if not self.interface.has_computer:
            self._play_each(strategies.for_two_people())
            return
        self._play_each(strategies.against_a_computer())
        self.against_the_computer = [game for game in self.played if game.check != "turns"]
        if self.shortest_win() and not self._is_stuck():
            self._play_each(strategies.against_a_weak_computer())

    def shortest_win(self) -> Moment | None:
        """Return the end of the shortest game in which the computer was beaten."""
        person = self.interface.persons_side
        wins = [game.moment for game in self.against_the_computer if game.position.winner == person]
        return min(wins, key=lambda moment: len(moment.keys), default=None)

    def games_for(self, check: str) -> list[PlayedGame]:
        return [game for game in self.played if game.check == check]

    def has_a_fault(self, *checks: str) -> bool:
        """Return whether an ordinary game went wrong under one of these checks."""
        return any(isinstance(game.finding, Wrong) for game in self.played if game.check in checks)

    def _play_each(self, games: Iterable[strategies.Strategy]) -> None:
        for strategy in games:
            self.played.append(self._play(strategy, seed=len(self.played)))
            if self._is_stuck():  # Each further hang would take seconds, and show nothing new.
                return

    def _is_stuck(self) -> bool:
        return self.played[-1].moment.reply.then in ("hangs", "floods")

    def _play(self, strategy: strategies.Strategy, seed: int) -> PlayedGame:
        game = self.new_game(seed)
        try:
            game.play_on(strategy)
            end = game.run.now()
            require_an_end(game)
        except Finding as finding:
            return PlayedGame(game.position, finding.moment or game.run.now(), finding, False)
        return PlayedGame(game.position, end, None, game.stopped_unseen)


def raise_the_clearest(games: list[PlayedGame]) -> None:
    """Raise the fault with the fewest keys, or else the first doubt, if these games have any."""
    faults = [game.finding for game in games if isinstance(game.finding, Wrong)]
    if faults:
        raise min(faults, key=lambda fault: len(fault.moment.keys))
    for kind in (MayBeWrong, CannotTell):
        for game in games:
            if isinstance(game.finding, kind):
                raise game.finding
