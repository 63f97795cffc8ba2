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
    not_started = "interrupted before its turn came"
    output_cut = "only the first {count} lines that the bot prints are shown"
    running = "the program was running {name} on {position}"
    in_the_trial = "the bot was being tried on several boards"
    loading = "the file was loading"
    thinking_in = "the bot was thinking in {position}"

    # How a bot was called
    sample_call = "It is called as {call}."
    variables_read = "The verdict is for its variables as the file sets them: {variables}."
    one_side = "It is not told its mark: if its game gives it {mark}, add --plays {mark}."
    say_how = "Describe its board with --layout, --cells, --plays and --global, or in an adapter."

    # Why a bot is `unsure`
    no_board = "It moves on no board that was tried. On the first tutorial's: {failure}."
    missed_a_move = "It missed a move in the trial, as a good bot would on the wrong board."
    takes_another_empty = "It moves with other empty squares too, so its own board is not known."
    had_a_fault = "It had a fault, which the wrong board may have caused: {cause}."
    reads_a_variable = "It lost, but it reads a variable that its game may change: {variable}."
    unset_variable = "It lost, but may lack something: {variable}. An adapter can supply it."
    loss_not_seen = (
        "It lost when asked out of order, but not in whole games. Its move depends on chance, "
        "and on a seed or on earlier calls: remove the seed or the memory."
    )

    # `check`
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

    # `check` on a whole game: how it ends, what is wrong, or why that is not known
    game = "game"
    playing = "the program was running"
    follows_the_rules = "When {X} wins it says {x}, when {O} wins {o}, and after a draw {draw}."
    type_these = "Type {keys}.\n"
    type_apart = "Type {keys}, with Enter after each key.\n"
    crashes = "It crashes: {cause}."
    floods = "It prints without end."
    three_marks = "One move puts {mark} on three squares."
    ends_after_one_move = "The game ends after one move."
    moves_twice = "{mark} moves twice in a row."
    no_mark = "The square is free, but no mark appears."
    wrong_board = "The board should be {right}, but it is {found}."
    ends_early = "Nobody has won yet, but the game ends: {said}"
    has_a_line = "{mark} has three in a row"
    is_full = "The board is full with no winner"
    goes_on = "{end}, but the game goes on."
    called_a_draw = "{end}, but the game ends as a draw does: {said}"
    wrong_winner = "{end}, but it says {said}"
    never_starts = "The game never starts: the program ends without asking for a move."
    every_move_fails = "No move works."
    unreadable = (
        "No way was found to put a mark on a board of three rows of three. It first asks {prompt}. "
        "If it has questions before the first move, answer them with --keys, as in --keys Ann,Bob."
    )
    computer_plays = "One move changes two squares, so the computer seems to play one side."
    lost_track = "The game could not be followed once it said {prompt}."
    not_repeatable = "It prints different things for the same keys, so no fault is certain."

    # `grade`, and `check` on many files
    no_such_file = "No such file. Its folder has: {files}"
    partly_copied = "{file} sees only {entries} entries and {megabytes} MB of its folder's data"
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
