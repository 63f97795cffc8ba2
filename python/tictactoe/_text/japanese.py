"""Every message again, in Japanese."""

from .english import English


class Japanese(English):
    lang = "ja"

    turn = "{mark} の番です"
    ask_row = "行 (0-2): "
    ask_col = "列 (0-2): "
    not_a_number = "数字を入力してください。"
    out_of_range = "範囲外です。0\u301c2の数字を入力してください。"  # A wave dash.
    occupied = "そのマスはすでに埋まっています。"
    wins = "{mark} の勝ちです！"
    draw = "引き分けです。"

    a1_start = "三目並べゲームを開始します！"
    a1_turn = "プレイヤー '{mark}' の番です。どこに打ちますか？ (例: A1, B2など)"
    a1_invalid = "無効な手です。空いているマスを正しく入力してください。"
    a1_wins = "おめでとうございます！プレイヤー '{mark}' の勝利です！"
    a1_draw = "引き分けです。"

    outcomes = {1: "{plies}手で勝ち", 0: "引き分け", -1: "{plies}手で負け"}

    human = "人間"
    played = "{mark} は {square} に打ちました。"
    taken = "{square} はすでに埋まっています。"
    not_a_square = "そのマスはありません (A1-C3)。"
    game_over = "対局は終わりました。n でもう一局。"
    bots_turn = "コンピューター同士の対局中です。"
    undone = "手を戻しました。"
    nothing_to_undo = "戻せる手がありません。"
    lesson = "敗因は {played}。{better} なら負けませんでした。"
    best = {
        "win": "最善は {square}。3つ並びます。",
        "block": "最善は {square}。相手のリーチを防ぎます。",
        "fork": "最善は {square}。ダブルリーチになります。",
        1: "最善は {square}。最短で勝てます。",
        0: "最善は {square}。引き分けを保てます。",
    }
    best_loses = "最善は {square} ですが、どの手でも負けです。"
    all_draw = "どの手でも引き分けを保てます。"

    thinking = "{mark} が考え中"
    which_column = "{row}_  続けて列 (1-3) を入力"
    draw_count = "引き分け: {count}"
    hints = {1: "{plies}手で\n勝ち", 0: "引き分け", -1: "{plies}手で\n負け"}
    keys_to_move = "矢印+Enter、クリック、b2 などで入力"
    other_keys = "h ヒント  u 待った  n 新規対局  q 終了"
    level_keys = "l 強さ ({level})  s 先手と後手を交代"
    too_small = "画面を広げてください"

    line_help = (
        "マスの名前 (例: b2) か、ヒント (hint)、待った (undo)、終了 (quit) を入力してください。"
    )
    terminal_help = "マスの名前 (例: b2) か、ヒント (h)、待った (u)、終了 (q) を入力してください。"

    input_ended = "ゲームの途中で入力が終わりました"
    line_too_long = "入力の1行が{limit:,}文字を超えています"
    bot_fault = "{mark} のボットが局面 {position} で手を返せませんでした: {cause}"

    to_move = "{mark} の番です:"
    reasons = {"win": "3つ並ぶ", "block": "リーチを防ぐ", "fork": "ダブルリーチ"}

    seat = "{mark} のとき: {summary}。"
    seat_summary = "{verdict} ({mistakes}、{faults})。ランダムな相手には{odds}"
    no_legal_move = "ルールに合う手を一度も返しませんでした ({faults})"
    unbeatable = "負けません"
    beatable = "負けることがあります"
    one_mistake = "悪手 1 件"
    many_mistakes = "悪手 {count:,} 件"
    one_fault = "エラー 1 件"
    many_faults = "エラー {count:,} 件"
    odds = "勝ち {win}、引き分け {draw}、負け {loss}"
    not_exact = (
        "完全な証明ではありません: 乱数、変数の書き換え、集合の順序のどれかに左右されるので、"
        "まれな手を見逃したかもしれません。"
    )
    erratic = (
        "完全な証明ではありません: このボットは乱数を使うか、以前の呼び出しを覚えています。"
        "まれな手を見逃したかもしれず、ここに示す負けが実際の対局では起きないこともあります。"
    )
    by_games = (
        "完全な証明ではありません: 以前の呼び出しや乱数のシードで手が変わるので、"
        "実際に対戦して判定しました。"
    )
    shortest_loss = "{mark} のときに負ける最短の対局:"
    first_mistake = "{mark} のときの最初の悪手: {mistake}"
    mistake_in_game = "この対局での悪手: {mistake}"
    mistake = "局面 {position} で {square} は{result}、{right} なら{right_result}です。"
    move_results = {1: "勝ち", 0: "引き分け", -1: "負け"}
    comma = "、"
    one_of = "{others}、{last}"
    first_fault = "{mark} のときの最初のエラー (局面 {position}): {cause}"
    fault_in_game = "この対局を終わらせたエラー (局面 {position}): {cause}"
    endings = {
        "returned": "{call} の戻り値は {value}",
        "wrote": "{call} の後の盤面は {value}",
        "raised": "{call} でこのエラーが起きました",
    }
    at_line = "{text} ({file} の {line} 行目)"
    in_cell = " のセル {number}"
    assumption = "この判定は、ボットの手が局面だけで決まることを前提としています。"

    progress = "調べています: {count:,} 局面目"
    cannot_load = "{bot} を読み込めません: {cause}"
    cannot_play = "{bot} と対局できません: {cause}"
    no_verdict = "判定できません: {why}"
    timed_out = "{doing}に、制限時間の {seconds:g} 秒が過ぎました"
    interrupted = "{doing}に中断されました"
    crashed = "{doing}に、Python が終了してしまいました (終了コード {status})"
    out_of_memory = "{doing}に、使用メモリーが {gb:g} GB を超えました"
    stuck = "{doing}に、{patience:.3g} 秒たっても先に進みませんでした"
    slow_load = "{seconds} 秒たっても、ファイルの読み込みが終わりません"
    with_advice_on_main = (
        "{text}。そこでゲームやウィンドウが始まるなら、"
        'その部分を if __name__ == "__main__": の下に移してください'
    )
    our_error = "tictactoe 自体でエラーが起きました。ファイルの誤りではありません: {error}"
    write_refused = "{path} を書き換えようとしたので、止めました。保存先は相対パスにしてください"
    too_much_to_copy = "{path} は大きすぎて、作業用のコピーに入りません"
    not_started = "順番が来る前に中断されました"
    output_cut = "ボットの出力は、最初の {count} 行だけを表示します"
    running = "盤面 {position} での関数 {name} の実行中"
    in_the_trial = "盤面の形を調べている途中"
    loading = "読み込み中"
    playing = "プログラムの実行中"
    no_job = "ボットのプロセスをジョブに登録できません: {cause}"
    thinking_in = "局面 {position} での思考中"

    not_utf8 = "ファイルの文字コードを読めません。UTF-8 で保存し直してください"
    not_a_notebook = "Jupyter のノートブックとして読めません。Jupyter で保存し直してください"
    is_a_folder = "これはフォルダーです。中の Python ファイルを指定してください"
    is_a_zip = "これは zip ファイルです。展開して、中の Python ファイルを指定してください"
    cell_failed = "エラーになったセルがあり、ノートブックに {name} がありません"
    a_cell_failed = "ノートブックのセルでエラーが起きました: {error}。"
    cell_never_ends = "セルの実行が終わらないので、止めました"
    found_by_python = "Python {version} でのエラー: {error}"
    is_a_method = "これはメソッドです。呼び出しを次のように書いてください: {calls}"
    no_such_function = "{name} という関数がありません"
    its_functions = "。ファイルにある関数: {names}"
    not_a_function = "関数ではなく、{type} 型の値です"
    needs_an_object = "これはメソッドです。file.py:Player().move のように指定してください"

    asked_for_input = "入力を求めましたが、調べている間は入力できません"
    raised_an_interrupt = "KeyboardInterrupt が起きました"
    too_many_lines = "{count:,} 行実行しても終わりませんでした"
    not_a_move_here = "この盤面の手は {first} から {last} までですが、{found} が返されました"
    empties_the_board = "盤面を空にしてしまいます。1手を打つだけの関数を指定してください"
    marks_and_returns = (
        "マスに印を書き込んだうえで、別の数を返します。その数が評価値なら "
        '"game.py:bool(play(board))" のように指定し、そうでなければ盤面を元に戻してください'
    )

    not_a_bot = (
        "{name} はボットの名前ではありません。"
        "easy、medium、perfect、ファイル.py:関数、モジュール:関数 のどれかを指定してください"
    )
    not_an_expression = "{text} は関数の名前としても式としても読めません: {why}"
    bad_layout = "layout には {choices} のどれかを指定してください: {found}"
    bad_plays = "plays には X か O を指定してください: {found}"
    bad_cell_count = "cells には3つの値 (空きマス、先手、後手) を指定してください: {found}"
    bad_numbering = "空きマスの番号は9個必要です: {found}"
    cells_are_alike = "cells の3つの値は、すべて違う値にしてください: {found}"
    not_three_cells = "None,X,O のように、空きマス、先手、後手の順に3つ書いてください: {text}"
    not_a_cell = (
        "{text} はマスの値として読めません。None、整数、文字列のどれかを指定してください。"
        "空きマスが番号なら、最初の値を 0..8、1..9、'1'..'9' のどれかにします"
    )
    not_a_variable = "--global: {name} は変数の名前ではありません"
    no_such_global = "--global {name}: その変数はファイルにありません"
    global_is_a_function = "--global {name}: それは盤面ではなく関数です"
    not_as_takes_board_says = (
        "--takes-board が付いていますが、引数が (board, symbol) ではありません"
    )
    not_a_function_of_a_board = (
        "from_board には、引数が (board, symbol) か (board) の関数を渡してください"
    )

    sample_call = "呼び出し方: {call}。"
    variables_read = "変数は、ファイルが設定した値のままで判定しました: {variables}。"
    one_side = "自分の印を受け取らない関数です。{mark} 専用なら --plays {mark} を付けてください。"
    say_how = (
        "盤面の形を --layout、--cells、--plays、--global で指定するか、"
        "盤面を変換する関数を書いてください。"
    )

    add_these_flags = "この盤面で合っていれば、次のオプションを付けてください: {flags}"
    right_another_way = "別の印や手番として読むと、テスト用の局面をすべて正しく打ちます。"
    gets_no_board = (
        "この呼び出しには盤面が渡りません。board を渡すか、--global を付けるか、"
        "盤面を渡す関数を書いてください"
    )
    unknown_parameters = (
        "引数が (board, mark) ではありません。盤面がグローバル変数なら --global で指定し、"
        'そうでなければ "game.py:best_move(board, 2)" のように呼び出し全体を書いてください'
    )
    no_board = "試したどの盤面でも手を返しません。いちばん先まで進んだのは {call} です: {failure}。"
    missed_a_move = (
        "テスト用の局面で正しい手を打ちませんでした。渡した盤面の形が違うのかもしれません。"
    )
    takes_another_empty = "空きマスをどの値で表しても動くので、本来の盤面の形が分かりません。"
    had_a_fault = "エラーが起きました。盤面の形が違うのかもしれません: {cause}。"
    reads_a_variable = (
        "負けましたが、ゲームの中で書き換えられるかもしれない変数を使っています: {variable}。"
    )
    unset_variable = (
        "負けましたが、必要なものが足りないのかもしれません: {variable}。"
        "それを用意してから呼び出す関数を書いて、その関数を指定してください。"
    )
    loss_not_seen = (
        "局面をばらばらの順で渡すと負けましたが、最初から対戦すると負けませんでした。"
        "乱数のシードや以前の呼び出しに、手が左右されないようにしてください。"
    )

    name_a_file = "{course} の後にファイルを指定してください。例: tictactoe check {course} game.py"
    checking = "調べています: {count:,} 回目"
    no_cs50_cells = "{name} がありません。ファイルで X、O、EMPTY を定義してください"
    results = {"ok": "問題なし", "wrong": "誤り", "missing": "見つからない", "unchecked": "未確認"}
    wrong_on_one = "1 個の盤面で誤り"
    wrong_on_many = "{count:,} 個の盤面で誤り"
    returned_not = "{call} の戻り値は {found} でした。正解: {right}"
    left_not = "{call} の後の盤面は {found} でした。正解: {right}"
    raised_not = "{call} は {right} を返すはずですが、例外が起きました: {found}"
    our_own = "{name} はパッケージからインポートした関数です。自分で書いた関数だけを調べます"
    course_boards = {
        "rowcol": 'この課題の盤面は3つのリストで、空きマスは " " です。',
        "a1": 'この課題の盤面はキーが A1 から C3 の辞書で、空きマスは " " です。',
        "cs50": "この課題の盤面は、ファイルの X、O、EMPTY を並べた3つのリストです。",
    }
    an_exception = "例外を出す"
    separate_rows = "3つの行を別々のリストにする (同じリストだと、1手がすべての行に入ります)"
    or_ = " または "
    not_all_checked = "最後まで調べられませんでした: {why}"
    check_headings = ("ファイル", "正解数", "詳細")

    no_such_file = "ファイルがありません。フォルダーの中身: {files}"
    graded = "採点中: {done:,} / {total:,}"
    no_match = (
        "{pattern} に一致するファイルがありません。"
        "フォルダーの中のファイルは class/*/game.py のように指定します"
    )
    grade_headings = (
        "ボット",
        "判定",
        "厳密",
        "悪手",
        "エラー",
        "X での敗率",
        "O での敗率",
        "詳細",
    )
    verdicts = {
        "unbeatable": "無敗",
        "beatable": "負けあり",
        "no-move": "手を返さない",
        "unsure": "判定できない",
        "timeout": "時間切れ",
        "crashed": "異常終了",
        "not-loaded": "読み込み失敗",
        "stopped": "中断",
    }
    yes = "はい"
    no = "いいえ"


class FirstTutorial(English):
    """The first tutorial's messages: in English, except for the three about a bad move."""

    not_a_number = Japanese.not_a_number
    out_of_range = Japanese.out_of_range
    occupied = Japanese.occupied
