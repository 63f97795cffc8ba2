//! The many characters that mean the same in a board.

use crate::notation::to_plain;

/// `text` with each character in its plainest form, and without invisible ones.
pub fn plain(text: &str) -> String {
    text.replace("\r\n", "\n").chars().map(to_plain).filter_map(respell).collect()
}

/// What a Markdown code block holds, or else all of `text`.
pub fn unfenced(text: &str) -> &str {
    let block = text.trim().strip_prefix("```").and_then(|rest| rest.strip_suffix("```"));
    // The first line may name a language.
    let split = block.and_then(|block| block.split_once('\n'));
    split.filter(|(name, _)| name.chars().all(char::is_alphabetic)).map_or(text, |(_, lines)| lines)
}

fn respell(character: char) -> Option<char> {
    Some(match character {
        '×' | '✕' | '✖' | '✗' | '✘' | '❌' | '☓' | '╳' => 'X',
        '○' | '〇' | '◯' | '⭕' => 'O',
        '・' | '･' | '·' | '□' | '◻' | '☐' | '⬜' => '.',
        '│' | '┃' | '║' | '╎' | '┆' | '┊' | '¦' => '|',
        '‘' | '’' | '“' | '”' | '"' => '\'',
        '\u{A0}' | '\u{202F}' => ' ',
        // The byte order mark, a zero-width space, and what turns a character into an emoji.
        '\u{FEFF}' | '\u{200B}' | '\u{FE0E}' | '\u{FE0F}' | '\u{20E3}' => return None,
        _ => character,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_character_takes_its_plainest_form() {
        assert_eq!(plain("\u{FEFF}×│⭕\u{FE0F}｜・\r\nＸ"), "X|O|.\nX");
    }

    #[test]
    fn a_code_fence_is_removed_only_if_it_has_lines_of_its_own() {
        assert_eq!(unfenced("```text\nXO.\n```\n"), "XO.\n");
        assert_eq!(unfenced("```XO.\n```"), "```XO.\n```");
    }
}
