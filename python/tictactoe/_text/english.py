"""Every message, in English. A language is a plain class, which costs nothing to import."""


class English:
    """The messages, as templates for `str.format`."""

    lang = "en"

    # The first tutorial
    turn = "{mark}'s turn"
    ask_row = "Row (0-2): "
    ask_col = "Col (0-2): "
    not_a_number = "Please enter a number."
    out_of_range = "Out of range. Please enter a number from 0 to 2."
    occupied = "That square is already taken."
    wins = "{mark} wins!"
    draw = "It's a draw!"

    # The second tutorial
    a1_start = "Let's play tic-tac-toe!"
    a1_turn = "Player '{mark}', it's your turn. Where will you play? (e.g. A1, B2)"
    a1_invalid = "Invalid move. Please enter the name of an empty square."
    a1_wins = "Congratulations! Player '{mark}' wins!"
    a1_draw = "It's a draw!"

    # Where a move leads
    wins_in = "wins in {plies}"
    draws = "draws"
    loses_in = "loses in {plies}"

    # `play`. On the screen, each of these has one line of 40 columns.
    human = "human"
    played = "{mark} played {square}."
    taken = "{square} is already taken."
    not_a_square = "That is not a square (A1 to C3)."
    game_over = "The game is over. Press n for another."
    bots_turn = "The bots are playing."
    undone = "Move taken back."
    nothing_to_undo = "There is no move to take back."
    lesson = "{played} lost the game; {better} would have held."
    best_wins = "Best: {square}. It completes a line."
    best_blocks = "Best: {square}. It blocks a line."
    best_forks = "Best: {square}. It makes two threats at once."
    best_forces = "Best: {square}. It forces the quickest win."
    best_holds = "Best: {square}. It holds the draw."
    best_loses = "Best: {square}, but every move loses."
    all_draw = "Every move holds the draw."

    # Only on the screen
    thinking = "{mark} is thinking"
    which_column = "{row}_  Now the column: 1, 2 or 3."
    draw_count = "Draws: {count}"
    hint_wins = "wins\nin {plies}"
    hint_loses = "loses\nin {plies}"
    keys_to_move = "Arrows + Enter/Space, click, or type b2"
    other_keys = "h hint   u undo   n new game   q quit"
    level_keys = "l level ({level})   s swap sides"
    too_small = "Enlarge the window"

    # Only in line mode
    line_help = "Type a square such as b2, or hint, undo or quit."
    terminal_help = "Type a square such as b2, or h (hint), u (undo) or q (quit)."

    # Why a command stopped
    input_ended = "the input ended before the game did"
    line_too_long = "an input line is longer than {limit:,} characters"
    bot_fault = "the bot playing {mark} failed in {position}: {cause}"

    # `analyze`
    to_move = "{mark} to move:"
    reason_win = "win"
    reason_block = "block"
    reason_fork = "fork"

    # The report of an audit
    seat = "As {mark}: {summary}."
    seat_summary = "{verdict} ({mistakes}, {faults}); against random play it {odds}"
    no_legal_move = "it gave no legal move ({faults})"
    unbeatable = "unbeatable"
    beatable = "beatable"
    one_mistake = "1 mistake"
    many_mistakes = "{count:,} mistakes"
    one_fault = "1 fault"
    many_faults = "{count:,} faults"
    odds = "wins {win}, draws {draw}, loses {loss}"
    not_exact = (
        "Not exact: the bot or its file draws random numbers, so rare moves may have been missed."
    )
    erratic = (
        "Not exact: the bot is random or remembers earlier calls. Rare moves may have been missed, "
        "and a loss shown may not happen in a real game."
    )
    by_games = "Not exact: the bot remembers earlier calls, so it was judged by whole games."
    shortest_loss = "The shortest game that it loses as {mark}:"
    first_mistake = "Its first mistake as {mark}: {mistake}"
    mistake_in_game = "The mistake in that game: {mistake}"
    mistake = "{square} in {position} {result}; {right} {right_result}."
    move_wins = "wins"
    move_draws = "draws"
    move_loses = "loses"
    comma = ", "
    one_of = "{others} or {last}"
    first_fault = "Its first fault as {mark}, in {position}: {cause}"
    fault_in_game = "The fault that ends that game, in {position}: {cause}"
    returned = "{call} returned {value}"
    wrote = "{call} left the board as {value}"
    raised = "{call} raised that error"
    at_line = "{text} ({file}, line {line})"
    in_cell = ", cell {number}"
    assumption = "The verdict assumes that the bot's move depends on the position alone."

    # A bot in its own process
    progress = "Auditing: position {count:,}"
    still_loading = (
        "{source} is still loading. If it starts a game that asks for no input, press Ctrl-C and "
        'put that code under `if __name__ == "__main__":`'
    )
    cannot_load = "cannot load {bot}: {cause}"
    no_verdict = "no verdict: {why}"
    timed_out = "the time limit of {seconds:g} s ran out while {who} was {doing}"
    interrupted = "interrupted while {who} was {doing}"
    crashed = "{who}'s process ended with status {status} while it was {doing}"
    out_of_memory = "{who} took more than {gigabytes:g} GB of memory while it was {doing}"
    not_started = "interrupted before its turn came"
    the_bot = "the bot"
    the_program = "the program"
    output_cut = "only the first {count} lines that the bot prints are shown"
    running = "running {name}"
    loading = "loading"
    thinking_in = "thinking in {position}"

    # The guess at a bot's convention
    guessed = "Found by trying: it takes {convention}.\nTo say so yourself:\n  {command}"
    assumed = "Assumed {flags}."
    unsure = (
        "no verdict: it is not certain how to call {bot}. {why}The likeliest is that it takes "
        "{convention}, as in:\n  {call}\nIf that is right, run:\n  {command}"
    )
    unsure_in_brief = "How to call it is not certain. {why}The likeliest is: {command}"
    numpy_differs = "The file does not show whether its board is a list or a NumPy array. "
    argument_varies = "The file's own game passes no single constant for {name!r}. "
    no_way_to_call = "it does not take a Position, and it failed on every board that was tried. "
    furthest = "The try that got furthest ended with {error}. "
    game_variable = (
        "it reads the variable {name!r}, which the file's own menu or game sets, and those are "
        "not run. Set it in an adapter (see docs/teachers.md in the source)."
    )
    random_with_memory = (
        "it is random and remembers earlier calls. It lost when asked out of order, but in none of "
        "the whole games that were played. Make its move depend on the board alone."
    )
    menu_may_change = "The verdict is for {values}, which its own menu or game may change."
    write_the_call = 'Write the whole call, as in "game.py:best_move(board, 2)".'
    board_cleared = (
        "it empties the board, as if for a new game, so its move cannot be seen. "
        "Name the function that only chooses the move."
    )
    one_side = (
        "It is not told whether it is X or O. If it only ever plays {mark}, add --plays {mark}."
    )
    called_as = "Called as {call}. "
    name_the_convention = (
        "If it has a board of its own, describe that with --layout, --cells, --plays and --global, "
        "or write an adapter with bots.from_board (see docs/teachers.md in the source)."
    )
    convention = "{layout}{variable}, with {empty} for empty and {first} and {second} for the marks"
    in_variable = " in the global {name}"
    always_plays = "; it always plays {mark}"
    own_number = "the square's number"
    layout_rows = "three lists"
    layout_array = "a NumPy array"
    layout_list9 = "a list of nine"
    layout_list10 = "a list of ten"
    layout_dict9 = "a dict from 1 to 9"
    layout_a1 = "a dict from A1 to C3"

    # `check`
    result_ok = "ok"
    result_wrong = "wrong"
    result_missing = "missing"
    result_unchecked = "unchecked"
    wrong_on_one = "wrong on 1 board"
    wrong_on_many = "wrong on {count:,} boards"
    returned_not = "{call} returned {found}, not {right}"
    left_not = "{call} left the board as {found}, not {right}"
    raised_not = "{call} should return {right}, but raised {found}"
    an_exception = "an exception"
    separate_rows = "three separate lists: a move would land in every row"
    or_ = " or "
    not_all_checked = "Not everything was checked: {why}"
    check_headings = "file,passed,detail"

    # `grade`, and `check` on many files
    none_in_folder = "nothing in {folder} matches the pattern"
    is_a_folder = "{pattern} names a folder, not a file: add the file's name, as in class/*/game.py"
    graded = "Graded {done:,} of {total:,}"
    no_match = "no file matches {pattern}"
    headings = "bot,verdict,exact,mistakes,faults,loss as X,loss as O,detail"
    verdicts = "unbeatable,beatable,no-move,unsure,timeout,crashed,not-loaded,stopped"
    yes = "yes"
    no = "no"


Messages = type[English]
