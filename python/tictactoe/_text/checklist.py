"""What `check` says about a console game, in both languages. No game imports these."""

from .language import messages


class EnglishChecklist:
    """The checklist's messages, as templates for `str.format`."""

    # The title of each check, by its name
    titles = {
        "start": "start",
        "turns": "turns",
        "wins": "wins",
        "draws": "draws",
        "result": "result",
        "taken": "taken square",
        "off_board": "off the board",
        "letters": "letters",
        "again": "second game",
    }
    game = "game"
    answers_given = "To reach the first move, the check typed {keys}."

    # The evidence
    type_these = "Type {keys}."
    type_apart = "Type {keys}, with Enter after each."
    only_enter = "(just Enter)"
    game_prints = "Your game then prints:"
    game_prints_nothing = "Your game then prints nothing."
    game_prints_at_once = "When you run it, your game prints:"
    python_says = "Python then says:"
    python_says_at_once = "When you run it, Python says:"
    run_may_differ = "Your game uses random numbers, so your own run may differ."

    # Faults under any check
    crashes = "It crashes."
    hangs = "It stops answering, as in a loop that never ends."
    floods = "It prints without end."

    # start
    syntax_error = "It has a syntax error, so Python {version} cannot run it."
    hides_the_package = (
        "A file of yours called tictactoe.py hides the package tictactoe. Rename that file."
    )
    full_width_space = (
        "It has a full-width space (U+3000), which looks like an ordinary one. "
        "Type that space again with Japanese input switched off."
    )
    not_utf8 = "Python cannot read the file's text. Open it in your editor, and save it as UTF-8."
    every_move_crashes = "It crashes on every move."

    # turns
    three_marks = "One move puts {mark} on three squares."
    ends_after_one_move = "The game ends after one move."
    moves_twice = "{mark} moves twice in a row."
    no_mark = "The square is free, but no mark appears."
    mark_is_misplaced = "The mark appears on another square than the one that was typed."
    mark_is_lost = "A mark that was on the board has vanished or was overwritten."
    too_many_marks = "More marks appear than one turn should add."
    computer_does_not_move = "The computer does not make its move."
    ends_too_soon = "Nobody has won yet, but the game ends."

    # wins, draws
    goes_on_after_a_win = "{mark} has three in a row, but the game goes on."
    move_after_a_win = "{mark} has three in a row, but one more move is made."
    goes_on_after_a_draw = "The board is full with no winner, but the game goes on."

    # result
    name_in_braces = "It prints {text} as it stands. Is an f missing before the string?"
    draw_called_a_win = "Nobody has three in a row, but it names a winner."
    win_called_a_draw = "{mark} has three in a row, but the game ends as a draw does."
    win_also_called_a_draw = "{mark} has three in a row, but it announces a draw."
    loser_called_the_winner = "{mark} has three in a row, but it calls the other side the winner."
    always_the_same_winner = "It names the same player whoever wins. Here {mark} has won."
    winner_is_a_constant = "It calls the winner {name}."

    # taken, off_board, letters
    overwrites = "The square was overwritten."
    leaves_a_mark = "That is no square of the board, but a mark appears."
    loses_the_turn = "{mark} lost its turn by a bad move."
    bad_move_ends_the_game = "A bad move ends the game."
    bad_move_is_counted = "A bad move counts as a turn, so the game ends too soon."

    # again
    in_the_second_game = "In the second game: {fault}"
    old_board = "The marks of the first game are still on the board."
    no_starts_a_game = "After the answer {no}, a new game starts all the same."
    may_ask_something_else = "That is a fault only if the question offers to stop."

    # A notebook
    earlier_cell_fails = "A cell above the game fails, though the game does not need it:"
    old_definition = "A cell fails, so the game would run on an older definition:"
    later_cell_fails = "A cell after the game fails:"
    later_game = "A later cell may be a newer game, but it could not be played."
    needs_a_skipped_cell = "It needs a name from a cell that asks for input, and was skipped."

    # Why a check is unchecked
    not_reached = "This could not be tried, because of an earlier check."
    never_asks = "The game never starts: the program ends without asking for a move."
    may_lack_something = (
        "It stops with an error that it may not have on your own computer. "
        "It may need a package, a file, a real terminal, Jupyter or another system."
    )
    stopped_by_a_question = (
        "No answer that was tried leads to a move. "
        "Give the answers to its opening questions with --keys, as in --keys Ann,Bob."
    )
    no_move_leaves_a_mark = (
        "No move that was tried puts a mark on a board of three rows of three. "
        "Does your game store the move (with =, not ==), and then print the board?"
    )
    every_move_is_refused = (
        "Every move that was tried is refused, as one off the board is. "
        "If your game wants numbers, is int() missing around input()?"
    )
    crashes_at_each_attempt = (
        "It crashes on all that was typed, but may want a move in another form."
    )
    crashes_with_no_mark = "It crashes on this move, and no other could be followed on a board."
    board_not_read = "No board of three rows of three could be read in what it prints."
    bigger_board = "The board seems to have more than nine squares."
    lost_track = "The check could not follow the game from here on."
    not_a_pause = (
        "It crashes at an empty line, which was typed because it seemed to wait for Enter."
    )
    after_a_guess = (
        "The check had to guess an answer, which may be the cause. Give your own with --keys."
    )
    not_repeatable = (
        "It seemed to go wrong, but it prints different things for the same keys when it is "
        "started again. So no fault is certain."
    )
    cannot_be_run = "It cannot be checked: {reason}."
    after_a_refusal = "No fault is certain, because {reason}."
    goes_on_in_a_thread = "It goes on in a thread after its last line, which cannot be followed."
    may_have_resigned = "It ends before you have won. Its computer may have resigned."
    differs_after_a_bad_move = "After a bad move, a legal one does not work as it usually does."
    asks_once_more = "It announces the end, and then seems to ask for one more move."
    may_come_from_a_file = "But it reads a file, so that text may be about earlier games."
    no_win_seen = "No game came to a win."
    no_draw_seen = "No game came to a draw."
    no_second_game = "It seems to offer a second game, but none was seen to start."
    judge_the_endings = "Judge these endings yourself: {endings}."
    may_name_no_winner = "A win seems not to name the winner."
    said_after_a_win = "when {mark} wins it says {said}"
    said_after_a_draw = "after a draw it says {said}"
    between_endings = "; "

    # The program's computer
    computer_can_be_beaten = "Your computer can be beaten."
    computer_lost_none = "Your computer lost none of {count} games."


class JapaneseChecklist(EnglishChecklist):
    titles = {
        "start": "起動",
        "turns": "手番",
        "wins": "勝ちの判定",
        "draws": "引き分けの判定",
        "result": "結果の表示",
        "taken": "埋まったマス",
        "off_board": "盤の外",
        "letters": "文字の入力",
        "again": "2回目のゲーム",
    }
    game = "ゲーム"
    answers_given = "ゲーム開始前の質問には、{keys} と答えました。"

    type_these = "{keys} と入力してください。"
    type_apart = "{keys} の順に入力してください (1つごとに Enter)。"
    only_enter = "(Enter だけ)"
    game_prints = "次のように表示されます:"
    game_prints_nothing = "何も表示されません。"
    game_prints_at_once = "実行すると、次のように表示されます:"
    python_says = "次のエラーが出ます:"
    python_says_at_once = "実行すると、次のエラーが出ます:"
    run_may_differ = "このゲームは乱数を使うので、自分で実行すると結果が変わることがあります。"

    crashes = "エラーで止まります。"
    hangs = "応答がなくなります。無限ループかもしれません。"
    floods = "表示が止まりません。"

    syntax_error = "文法の誤りがあるため、Python {version} では実行できません。"
    hides_the_package = (
        "自分の tictactoe.py が、パッケージの tictactoe の代わりに読み込まれています。"
        "そのファイルの名前を変えてください。"
    )
    full_width_space = "全角スペース (U+3000) が入っています。半角スペースに直してください。"
    not_utf8 = "ファイルの文字コードを読めません。エディターで開き、UTF-8 で保存し直してください。"
    every_move_crashes = "どのマスに打ってもエラーで止まります。"

    three_marks = "1手で {mark} が3つのマスに入ります。"
    ends_after_one_move = "1手でゲームが終わります。"
    moves_twice = "{mark} が2回続けて打ちます。"
    no_mark = "空いているマスなのに、印が付きません。"
    mark_is_misplaced = "入力したマスとは別のマスに印が付きます。"
    mark_is_lost = "盤面にあった印が、消えるか上書きされます。"
    too_many_marks = "1回の手番で、余分な印が付きます。"
    computer_does_not_move = "コンピューターが打ちません。"
    ends_too_soon = "まだ勝負がついていないのに、ゲームが終わります。"

    goes_on_after_a_win = "{mark} が3つ並んだのに、ゲームが続きます。"
    move_after_a_win = "{mark} が3つ並んだのに、ゲームが終わらず、もう1手進みます。"
    goes_on_after_a_draw = "勝負がつかずに盤面が埋まったのに、ゲームが続きます。"

    name_in_braces = "{text} がそのまま表示されます。文字列の前の f を忘れていませんか？"
    draw_called_a_win = "どちらも3つ並べていないのに、勝者が表示されます。"
    win_called_a_draw = "{mark} が3つ並んだのに、引き分けのときと同じ表示が出ます。"
    win_also_called_a_draw = "{mark} が3つ並んだのに、引き分けと表示されます。"
    loser_called_the_winner = "{mark} が3つ並んだのに、相手の勝ちと表示されます。"
    always_the_same_winner = (
        "どちらが勝っても、同じ人の勝ちと表示されます。本当の勝者は {mark} です。"
    )
    winner_is_a_constant = "勝者の名前が {name} と表示されます。"

    overwrites = "埋まっているマスが上書きされます。"
    leaves_a_mark = "盤面にないマスを入力したのに、印が付きます。"
    loses_the_turn = "入力を間違えると、{mark} の番が飛ばされます。"
    bad_move_ends_the_game = "入力を間違えると、ゲームが終わってしまいます。"
    bad_move_is_counted = "間違えた入力も1手と数えられ、ゲームが早く終わってしまいます。"

    in_the_second_game = "2回目のゲームで、{fault}"
    old_board = "1回目の印が盤面に残っています。"
    no_starts_a_game = "{no} と答えても、新しいゲームが始まります。"
    may_ask_something_else = "終了するかどうかの質問であれば、誤りです。"

    earlier_cell_fails = "ゲームより上のセルがエラーになります (ゲームには影響しません):"
    old_definition = "エラーになるセルがあるため、ゲームが古い定義のまま動いてしまいます:"
    later_cell_fails = "ゲームの後のセルがエラーになります:"
    later_game = "後のセルに新しいゲームがあるようですが、対戦できませんでした。"
    needs_a_skipped_cell = "入力を求めるため飛ばしたセルにある名前を使っています。"

    not_reached = "前の項目で止まったため、調べられませんでした。"
    never_asks = "ゲームが始まりません。入力を求めずに終了します。"
    may_lack_something = (
        "エラーで止まりますが、お使いのコンピューターでは動くかもしれません。"
        "パッケージ、ファイル、本物のターミナル、Jupyter、別の OS のどれかが必要なようです。"
    )
    stopped_by_a_question = (
        "最初の質問にうまく答えられませんでした。--keys 太郎,花子 のように答えを指定してください。"
    )
    no_move_leaves_a_mark = (
        "いろいろな入力を試しましたが、3行3列の盤面に印が付きませんでした。"
        "マスに印を代入して (== ではなく =)、その後に盤面を表示していますか？"
    )
    every_move_is_refused = (
        "どの入力も、盤の外のマスと同じように受け付けられませんでした。"
        "数字で入力するゲームなら、input() を int() で囲むのを忘れていませんか？"
    )
    crashes_at_each_attempt = (
        "試した入力はすべてエラーになりました。入力の形が違うのかもしれません。"
    )
    crashes_with_no_mark = "この入力でエラーになり、ほかの入力でも盤面を読み取れませんでした。"
    board_not_read = "表示から3行3列の盤面を読み取れませんでした。"
    bigger_board = "盤面のマスが9個より多いようです。"
    lost_track = "ここから先は、ゲームの進み方を読み取れませんでした。"
    not_a_pause = "Enter 待ちのようだったので Enter を押したところ、エラーで止まりました。"
    after_a_guess = "質問に推測で答えたことが原因かもしれません。--keys で答えを指定してください。"
    not_repeatable = (
        "誤りがあるように見えましたが、起動し直すと同じ入力でも表示が変わるので、確かめられません。"
    )
    cannot_be_run = "調べられません: {reason}。"
    after_a_refusal = "誤りかどうか確かめられません: {reason}。"
    goes_on_in_a_thread = "最後の行の後も別のスレッドで動き続けるため、調べられません。"
    may_have_resigned = "3つ並ぶ前にゲームが終わります。コンピューターの投了かもしれません。"
    differs_after_a_bad_move = "入力を間違えた後は、正しい手を打っても普段と動きが違います。"
    asks_once_more = "終了を表示した後に、もう1手の入力を求めるようです。"
    may_come_from_a_file = "ただしファイルを読んでいるので、以前の対戦の記録かもしれません。"
    no_win_seen = "勝負のついた対戦がありませんでした。"
    no_draw_seen = "引き分けになった対戦がありませんでした。"
    no_second_game = "もう一度遊べるようですが、2回目のゲームを始められませんでした。"
    judge_the_endings = "次の表示が正しいか、自分で確かめてください: {endings}。"
    may_name_no_winner = "勝った側とは違う名前が表示されているようです。"
    said_after_a_win = "{mark} が勝つと {said}"
    said_after_a_draw = "引き分けでは {said}"
    between_endings = "、"

    computer_can_be_beaten = "このコンピューターに勝つ手順があります。"
    computer_lost_none = "このコンピューターは、{count} 回対戦して一度も負けませんでした。"


def words() -> type[EnglishChecklist]:
    """Return the checklist's part of the current messages."""
    return JapaneseChecklist if messages().lang == "ja" else EnglishChecklist
