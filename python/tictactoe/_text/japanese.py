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

    line_help = "b2 のようなマスの名前か、hint、undo、quit を入力してください。"
    terminal_help = "マスの名前 (例: b2) か、ヒント (h)、待った (u)、終了 (q) を入力してください。"

    input_ended = "ゲームの途中で入力が終わりました"
    line_too_long = "入力の1行が{limit:,}文字を超えています"
    bot_fault = "{mark} のボットが局面 {position} で手を返せませんでした: {cause}"

    to_move = "{mark} の番です:"
    reasons = {"win": "3つ並ぶ", "block": "リーチを防ぐ", "fork": "ダブルリーチ"}

    seat = "{mark} のとき: {summary}。"
    seat_summary = "{verdict} ({mistakes}、{faults})。ランダムな相手には{odds}"
    no_legal_move = "合法手を一度も返しませんでした ({faults})"
    unbeatable = "負けません"
    beatable = "負けることがあります"
    one_mistake = "悪手 1 件"
    many_mistakes = "悪手 {count:,} 件"
    one_fault = "エラー 1 件"
    many_faults = "エラー {count:,} 件"
    odds = "勝ち {win}、引き分け {draw}、負け {loss}"
    not_exact = (
        "厳密ではありません: 乱数、変数の書き換え、集合の順序のどれかに左右されるので、"
        "まれな手を見逃したかもしれません。"
    )
    erratic = (
        "厳密ではありません: このボットは乱数を使うか、以前の呼び出しを覚えています。"
        "まれな手を見逃したかもしれず、ここに示す負けが実際の対局では起きないこともあります。"
    )
    by_games = "厳密ではありません: 記憶かシードを持つボットなので、実際の対局で判定しました。"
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

    progress = "検査中: {count:,} 局面目"
    cannot_load = "{bot} を読み込めません: {cause}"
    cannot_play = "{bot} と対局できません: {cause}"
    no_verdict = "判定できません: {why}"
    timed_out = "{doing}に、制限時間の {seconds:g} 秒が過ぎました"
    interrupted = "{doing}に中断されました"
    crashed = "{doing}に、そのプロセスが終了しました (終了コード {status})"
    out_of_memory = "{doing}に、使用メモリーが {gb:g} GB を超えました"
    stuck = "{doing}に、{patience:.3g} 秒たっても先に進みませんでした"
    not_started = "順番が来る前に中断されました"
    output_cut = "ボットの出力は、最初の {count} 行だけを表示します"
    running = "盤面 {position} での関数 {name} の実行中"
    in_the_trial = "盤面の形の試験中"
    loading = "読み込み中"
    thinking_in = "局面 {position} での思考中"

    sample_call = "呼び出し方: {call}。"
    variables_read = "変数は、ファイルが設定した値のままで判定しました: {variables}。"
    one_side = "自分の印を受け取らない関数です。{mark} 専用なら --plays {mark} を付けてください。"
    say_how = "盤面を --layout、--cells、--plays、--global かアダプターで指定してください。"

    no_board = "試したどの盤面でも手を返しません。1つめの記事の盤面では: {failure}。"
    missed_a_move = "試験の局面で正しい手を逃しました。盤面の形が違うのかもしれません。"
    takes_another_empty = "空きマスの値を変えても動くので、本来の盤面が分かりません。"
    had_a_fault = "エラーが起きました。盤面の形が違うのかもしれません: {cause}。"
    reads_a_variable = "負けましたが、対局コードが変更しうる変数を読んでいます: {variable}。"
    unset_variable = "足りないものがあって負けました: {variable}。アダプターで補ってください。"
    loss_not_seen = (
        "順不同で尋ねると負けましたが、実際の対局では負けませんでした。"
        "乱数のシードや以前の呼び出しに、手が左右されないようにしてください。"
    )

    results = {"ok": "正しい", "wrong": "誤り", "missing": "未定義", "unchecked": "未検査"}
    wrong_on_one = "1 個の盤面で誤り"
    wrong_on_many = "{count:,} 個の盤面で誤り"
    returned_not = "{call} の戻り値は {found} でした。正解: {right}"
    left_not = "{call} の後の盤面は {found} でした。正解: {right}"
    raised_not = "{call} は {right} を返すはずですが、例外が起きました: {found}"
    our_own = "{name} はパッケージの関数で、このファイルで書かれたものではありません"
    course_boards = {
        "rowcol": 'この課題の盤面は3つのリストで、空きマスは " " です。',
        "a1": 'この課題の盤面はキーが A1 から C3 の辞書で、空きマスは " " です。',
        "cs50": "この課題の盤面は、ファイルの X、O、EMPTY を並べた3つのリストです。",
    }
    an_exception = "例外を出す"
    separate_rows = "3つの行を別々のリストにする (同じリストだと、1手がすべての行に入ります)"
    or_ = " または "
    not_all_checked = "最後まで検査できませんでした: {why}"
    check_headings = ("ファイル", "正解数", "詳細")

    game = "ゲーム"
    playing = "プログラムの実行中"
    follows_the_rules = "{X} が勝つと {x}、{O} が勝つと {o}、引き分けでは {draw} と表示します。"
    type_these = "{keys} と入力してください。\n"
    type_apart = "{keys} と、1つずつ Enter を押して入力してください。\n"
    crashes = "エラーで止まります: {cause}。"
    floods = "表示が止まりません。"
    three_marks = "1手で {mark} が3つのマスに入ります。"
    ends_after_one_move = "1手でゲームが終わります。"
    moves_twice = "{mark} が2回続けて打ちます。"
    no_mark = "空いているマスなのに、印が付きません。"
    wrong_board = "盤面は {right} のはずですが、{found} になります。"
    ends_early = "まだ勝負がついていないのに、ゲームが終わります: {said}"
    has_a_line = "{mark} が3つ並んだ"
    is_full = "勝者なしで盤面が埋まった"
    goes_on = "{end}のに、ゲームが続きます。"
    called_a_draw = "{end}のに、引き分けと同じ終わり方をします: {said}"
    wrong_winner = "{end}のに、{said} と表示します。"
    never_starts = "ゲームが始まりません。手を尋ねないままプログラムが終わります。"
    every_move_fails = "どの手も打てません。"
    unreadable = (
        "3行3列の盤面に印を付ける方法が分かりませんでした。最初の質問は {prompt} です。"
        "初手の前に質問があるなら、--keys 太郎,花子 のように答えを指定してください。"
    )
    computer_plays = "1手で2つのマスが変わります。片方はコンピューターが打っているようです。"
    lost_track = "{prompt} と表示された後、ゲームを追えなくなりました。"
    not_repeatable = "同じ入力でも、表示が毎回変わるので、誤りかどうか確かめられません。"

    no_such_file = "ファイルがありません。フォルダーの中身: {files}"
    partly_copied = (
        "{file} に見えるのは、フォルダーのデータのうち {entries} 個、{megabytes} MB までです"
    )
    graded = "採点中: {done:,} / {total:,}"
    no_match = "{pattern} に一致するファイルがありません。フォルダーの中なら例: class/*/game.py"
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
        "no-move": "合法手なし",
        "unsure": "不明",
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
