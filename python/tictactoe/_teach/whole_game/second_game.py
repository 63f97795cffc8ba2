"""Finishes a game, and then agrees to another and plays it, or declines."""

from collections.abc import Sequence

from ..._core import Position
from ..._text.checklist import words
from ..._text.display import one_line
from .boards import is_a_new_game, keeps_the_marks
from .discovery.questions import Question, TypedAnswer
from .findings import CannotTell, MayBeWrong, NotOffered, Wrong, require_no_failure
from .game import Game
from .game_over import require_an_end
from .running.run import Moment
from .strategies import QUICK_WIN, following
from .tester import Tester

_MOST_QUESTIONS = 8


def agree(tester: Tester) -> tuple[Game, list[str]]:
    """Return a first game whose run has gone on to a second, and what was typed between them.

    Raise `NotOffered` if there is no second one.
    """
    first = _first_game(tester)
    if first.run.reply.then != "asks":
        raise NotOffered
    if first.asks_for_a_move():
        if tester.usual.restarts_unasked:
            return first, []
        raise NotOffered
    question = Question.at_the_end_of(first.run.reply.text)
    failed_attempts: list[Moment] = []
    for answer in _ways_to_agree(question):
        game = _first_game(tester) if failed_attempts else first
        answers = _answer_until_a_move(tester, game, answer)
        if game.asks_for_a_move():
            return game, answers
        only_offered_answers_were_typed = len(answers) == 1 and not answer.is_a_guess
        if only_offered_answers_were_typed:
            require_no_failure(game.run.now())
        failed_attempts.append(game.run.now())
    if question.offers_another_game():
        raise CannotTell(words().no_second_game, failed_attempts[0])
    raise NotOffered


def agree_again(tester: Tester, answers: list[str]) -> Game:
    first = _first_game(tester)
    for answer in answers:
        first.run.type(answer)
    if not first.asks_for_a_move():  # With a random start, it may have asked other questions.
        raise CannotTell(words().no_second_game, first.run.now())
    return first


def decline(tester: Tester, unless: str = "") -> None:
    """If the question after a game offers "no", that must neither crash it nor start a new game.

    `unless` is the answer that agrees, which after "Quit?" is no.
    """
    game = _first_game(tester)
    question = Question.at_the_end_of(game.run.reply.text)
    no = question.way_to_decline()
    if no is None or no == unless:
        return
    game.run.type(no)
    require_no_failure(game.run.now())
    declined = game.run.now()
    # A new game may ask for the names again. But a menu, or another "no", is a way out.
    for answer in tester.interface.opening.answers:
        asked = Question.at_the_end_of(game.run.reply.text)
        is_the_same = answer.question and asked.text == answer.question.text
        if is_the_same and not (asked.menu or asked.way_to_decline()):
            game.run.type(answer.text)
    if game.asks_for_a_move():
        game.run.type(*tester.interface.moves[4])
        if game.boards() or game.asks_for_a_move():
            sentence = words().no_starts_a_game.format(no=no)
            if question.asks_only_about_another_game():
                raise Wrong(sentence, declined)
            raise MayBeWrong(one_line([sentence, words().may_ask_something_else]), declined)


def play(tester: Tester, first: Game, squares: Sequence[int]) -> None:
    """Play a second game on these squares, as far as the computer allows."""
    game = Game(first.run, tester.interface, tester.usual)
    try:
        _play_the_first_move(tester, game, first.position.cells, squares)
        game.play_on(following(squares))
        require_an_end(game)
    except Wrong as fault:
        if fault.moment.reply.then == "hangs":  # The computer may think long when it begins.
            raise MayBeWrong(fault.sentence, fault.moment) from None
        sentence = words().in_the_second_game.format(fault=fault.sentence)
        raise Wrong(sentence, fault.moment) from None


def _first_game(tester: Tester) -> Game:
    game = tester.new_game()
    tester.play_as_usual(game, QUICK_WIN)
    return game


def _ways_to_agree(question: Question) -> list[TypedAnswer]:
    offered = [answer for answer in question.likely_answers([]) if not answer.is_a_guess]
    if offered and question.offers_another_game() and offered[0].text.lower() in ("y", "yes"):
        return offered[:1]
    # It may be a menu, or "Quit? (y/n)", so the first answer need not be the right one.
    return offered[:2] + [TypedAnswer(text, is_a_guess=True) for text in ("y", "yes", "1")]


def _answer_until_a_move(tester: Tester, game: Game, first_answer: TypedAnswer) -> list[str]:
    """Type `first_answer`, and answer the opening questions if they come again."""
    answers = [first_answer.text]
    asked = [Question.at_the_end_of(game.run.reply.text)]
    game.run.type(first_answer.text)
    while game.run.reply.then == "asks" and not game.asks_for_a_move():
        question = Question.at_the_end_of(game.run.reply.text)
        if len(asked) == _MOST_QUESTIONS or any(map(question.repeats, asked)):
            break
        asked.append(question)
        answers.append(_answer_to(tester, question, answers))
        game.run.type(answers[-1])
    return answers


def _answer_to(tester: Tester, question: Question, given: list[str]) -> str:
    for answer in tester.interface.opening.answers:
        if answer.question and question.repeats(answer.question):
            return answer.text
    return question.likely_answers(given)[0].text


def _play_the_first_move(
    tester: Tester, game: Game, old_board: str, squares: Sequence[int]
) -> None:
    """Either side may begin the second game, so let the reply show which one did."""
    shown = game.last_board()
    shows_the_old_marks = keeps_the_marks(shown, old_board)
    # If the old marks are still there, or the computer has begun, some squares are taken.
    square = next((each for each in squares if shown[each] == " "), squares[0])
    before = game.run.now()
    game.run.type(*tester.interface.moves[square])

    board = game.last_board()
    is_a_new_board = board[square] != " " and is_a_new_game(board)
    if not is_a_new_board:
        if keeps_the_marks(board, old_board):
            raise Wrong(words().old_board, game.run.now())
        require_no_failure(game.run.now())
        if shows_the_old_marks and game.has_ended(game.run.now()):
            raise Wrong(words().old_board, before)
        raise CannotTell(words().lost_track, game.run.now())

    person = board[square]
    others = [each for each in range(9) if board[each] not in (" ", person)]
    if tester.interface.has_computer and len(others) == 2:  # The computer has begun.
        game.position = Position().play(others[0])
    if person != game.position.turn:
        game.marks = game.marks[::-1]
    game.persons_side = game.position.turn
    game.follow(square)
