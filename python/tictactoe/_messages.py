"""Every text that a player reads. Plain classes, because they cost nothing to import."""


class English:
    """The messages, as templates for `str.format`."""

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

    # Why a command stopped
    input_ended = "the input ended before the game did"
    line_too_long = "an input line is longer than {limit:,} characters"


class Japanese(English):
    """Every message again, in Japanese."""

    turn = "{mark} の番です"
    ask_row = "行 (0-2): "
    ask_col = "列 (0-2): "
    not_a_number = "数字を入力してください。"
    out_of_range = "範囲外です。0\N{WAVE DASH}2の数字を入力してください。"
    occupied = "そのマスはすでに埋まっています。"
    wins = "{mark} の勝ちです！"
    draw = "引き分けです。"

    a1_start = "三目並べゲームを開始します！"
    a1_turn = "プレイヤー '{mark}' の番です。どこに打ちますか？ (例: A1, B2など)"
    a1_invalid = "無効な手です。空いているマスを正しく入力してください。"
    a1_wins = "おめでとうございます！プレイヤー '{mark}' の勝利です！"
    a1_draw = "引き分けです。"

    wins_in = "{plies}手で勝ち"
    draws = "引き分け"
    loses_in = "{plies}手で負け"

    input_ended = "ゲームの途中で入力が終わりました"
    line_too_long = "入力の1行が{limit:,}文字を超えています"


class FirstTutorial(English):
    """The first tutorial's own mix: English, but for its three complaints."""

    not_a_number = Japanese.not_a_number
    out_of_range = Japanese.out_of_range
    occupied = Japanese.occupied


Messages = type[English]
LANGUAGES: dict[str, Messages] = {"en": English, "ja": Japanese}
