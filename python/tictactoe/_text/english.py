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

    # Where a move leads, by its value
    outcomes = {1: "wins in {plies}", 0: "draws", -1: "loses in {plies}"}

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
    best = {  # By the move's reason, or else by its value.
        "win": "Best: {square}. It completes a line.",
        "block": "Best: {square}. It blocks a line.",
        "fork": "Best: {square}. It makes two threats at once.",
        1: "Best: {square}. It forces the quickest win.",
        0: "Best: {square}. It holds the draw.",
    }
    best_loses = "Best: {square}, but every move loses."
    all_draw = "Every move holds the draw."

    # Only on the screen
    thinking = "{mark} is thinking"
    which_column = "{row}_  Now the column: 1, 2 or 3."
    draw_count = "Draws: {count}"
    hints = {1: "wins\nin {plies}", 0: "draws", -1: "loses\nin {plies}"}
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
    reasons = {"win": "win", "block": "block", "fork": "fork"}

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
        "Not exact: the bot or its file is random, changes a variable or depends on the order of "
        "a set, so rare moves may have been missed."
    )
    erratic = (
        "Not exact: the bot is random or remembers earlier calls. Rare moves may have been missed, "
        "and a loss shown may not happen in a real game."
    )
    by_games = "Not exact: the bot has a memory or a seed, so it was judged by whole games."
    shortest_loss = "The shortest game that it loses as {mark}:"
    first_mistake = "Its first mistake as {mark}: {mistake}"
    mistake_in_game = "The mistake in that game: {mistake}"
    mistake = "{square} in {position} {result}; {right} {right_result}."
    move_results = {1: "wins", 0: "draws", -1: "loses"}
    comma = ", "
    one_of = "{others} or {last}"
    first_fault = "Its first fault as {mark}, in {position}: {cause}"
    fault_in_game = "The fault that ends that game, in {position}: {cause}"
    endings = {
        "returned": "{call} returned {value}",
        "wrote": "{call} left the board as {value}",
        "raised": "{call} raised that error",
    }
    at_line = "{text} ({file}, line {line})"
    in_cell = ", cell {number}"
    assumption = "The verdict assumes that the bot's move depends on the position alone."

    # A bot in its own process
    progress = "Auditing: position {count:,}"
    cannot_load = "cannot load {bot}: {cause}"
    cannot_play = "cannot play against {bot}: {cause}"
    no_verdict = "no verdict: {why}"
    timed_out = "the time limit of {seconds:g} s ran out while {doing}"
    interrupted = "interrupted while {doing}"
    crashed = "the process ended with status {status} while {doing}"
    out_of_memory = "the process took more than {gb:g} GB of memory while {doing}"
    stuck = "nothing happened for {patience:.3g} s while {doing}"
    slow_load = "the file is still loading after {seconds} s"
    with_advice_on_main = (
        '{text}. If a game or a window starts there, put that under if __name__ == "__main__":'
    )
    our_error = "tictactoe itself had an error, which is no fault of the file: {error}"
    write_refused = (
        "it was stopped from changing {path}, which is outside its copy; use a relative path"
    )
    too_much_to_copy = "it looked for {path}, which is more than its copy of the files may hold"
    not_started = "interrupted before its turn came"
    output_cut = "only the first {count} lines that the bot prints are shown"
    running = "the program was running {name} on {position}"
    in_the_trial = "the bot was being tried on several boards"
    loading = "the file was loading"
    playing = "the program was running"
    no_job = "cannot put the bot's process in a job: {cause}"
    thinking_in = "the bot was thinking in {position}"

    # Why a file does not load
    not_utf8 = "Python cannot read the file's text: save it as UTF-8"
    not_a_notebook = "it is not a Jupyter notebook: save it again from Jupyter"
    is_a_folder = "it is a folder: name the Python file in it"
    is_a_zip = "it is a zip archive: unpack it, and name the Python file in it"
    cell_failed = "no {name} in the notebook, where a cell failed"
    a_cell_failed = "A cell of the notebook failed: {error}."
    cell_never_ends = "the cell was stopped, because it did not end"
    found_by_python = "Python {version} reports {error}"
    is_a_method = "it is a method, which needs an object, so write the call: {calls}"
    no_such_function = "the module has no attribute {name}"
    its_functions = "; the file has {names}"
    not_a_function = "it is not a function, but of type {type}"
    needs_an_object = "it is a method, which needs an object, as in file.py:Player().move"

    # Why a call gave no move
    asked_for_input = "it asked for input, and nobody is there to type any"
    raised_an_interrupt = "it raised KeyboardInterrupt"
    too_many_lines = "it did not return within {count:,} lines"
    not_a_move_here = "a move is {first} to {last} here, not {found}"
    empties_the_board = "it empties the board: name a function that only moves"
    marks_and_returns = (
        "it marks one square and returns another number: if that is a score, name it "
        'as "game.py:bool(play(board))", and otherwise leave the board as it was'
    )

    # A bad name or flag
    not_a_bot = (
        "{name} is not a bot: give easy, medium, perfect, file.py:function or module:function"
    )
    not_an_expression = "{text} is not a name or an expression: {why}"
    bad_layout = "layout must be one of {choices}, not {found}"
    bad_plays = "plays must be 'X', 'O' or None, not {found}"
    bad_cell_count = "cells must be three values (empty, first, second): {found}"
    bad_numbering = "empty squares need 9 numbers, not {found}"
    cells_are_alike = "cells must differ from each other: {found}"
    not_three_cells = "expected EMPTY,FIRST,SECOND, such as None,X,O, not {text}"
    not_a_cell = (
        "{text} is not a cell: give None, an integer or a string, "
        "or for numbered squares 0..8, 1..9 or '1'..'9' as the first item"
    )
    not_a_variable = "--global: {name} is not the name of a variable"
    no_such_global = "--global {name}: the file has no such variable"
    global_is_a_function = "--global {name}: that is a function, not a board"
    not_as_takes_board_says = "it does not take (board, symbol), as --takes-board says"
    not_a_function_of_a_board = (
        "from_board needs a function that takes two arguments, (board, symbol), or one, (board)"
    )

    # How a bot was called
    sample_call = "It is called as {call}."
    variables_read = "The verdict is for its variables as the file sets them: {variables}."
    one_side = "It is not told its mark: if its game gives it {mark}, add --plays {mark}."
    say_how = "Describe its board with --layout, --cells, --plays and --global, or in an adapter."

    # Why a bot is `unsure`
    add_these_flags = "If that is its board, add these flags: {flags}"
    right_another_way = "On other marks or as one side, it gets every move of the trial right."
    gets_no_board = "the call is given no board: pass it board, use --global, or write an adapter"
    unknown_parameters = (
        "it does not take (board, mark): name a global board with --global, "
        'or write the whole call, as in "game.py:best_move(board, 2)"'
    )
    no_board = "It moves on no board that was tried. It came closest in {call}: {failure}."
    missed_a_move = "It missed a move in the trial, as a good bot would on the wrong board."
    takes_another_empty = "It moves with other empty squares too, so its own board is not known."
    had_a_fault = "It had a fault, which the wrong board may have caused: {cause}."
    reads_a_variable = "It lost, but it reads a variable that its game may change: {variable}."
    unset_variable = "It lost, but may lack something: {variable}. An adapter can supply it."
    loss_not_seen = (
        "It lost when asked out of order, but not in whole games. Its move depends on chance, "
        "and on a seed or on earlier calls: remove the seed or the memory."
    )

    # `check`. Its messages about a whole game are in checklist.py.
    name_a_file = "name a file after {course}, as in: tictactoe check {course} game.py"
    checking = "Checking: step {count:,}"
    no_cs50_cells = "the file has no {name}; it must define X, O and EMPTY"
    results = {"ok": "ok", "wrong": "wrong", "missing": "missing", "unchecked": "unchecked"}
    wrong_on_one = "wrong on 1 board"
    wrong_on_many = "wrong on {count:,} boards"
    returned_not = "{call} returned {found}, not {right}"
    left_not = "{call} left the board as {found}, not {right}"
    raised_not = "{call} should return {right}, but raised {found}"
    our_own = "{name} is the package's own function, and not written in this file"
    course_boards = {
        "rowcol": 'In this course a board is three lists, with " " for an empty square. ',
        "a1": 'In this course a board is a dict from A1 to C3, with " " for an empty square. ',
        "cs50": "In this course a board is three lists of the file's X, O and EMPTY. ",
    }
    an_exception = "an exception"
    separate_rows = "three separate lists: a move would land in every row"
    or_ = " or "
    not_all_checked = "Not everything was checked: {why}"
    check_headings = ("file", "passed", "detail")

    # `grade`, and `check` on many files
    no_such_file = "No such file. Its folder has: {files}"
    graded = "Graded {done:,} of {total:,}"
    no_match = "no file matches {pattern}. For files in folders, write a pattern: class/*/game.py"
    grade_headings = (
        "bot",
        "verdict",
        "exact",
        "mistakes",
        "faults",
        "loss as X",
        "loss as O",
        "detail",
    )
    verdicts = {
        "unbeatable": "unbeatable",
        "beatable": "beatable",
        "no-move": "no-move",
        "unsure": "unsure",
        "timeout": "timeout",
        "crashed": "crashed",
        "not-loaded": "not-loaded",
        "stopped": "stopped",
    }
    yes = "yes"
    no = "no"


Messages = type[English]
