"""What differs between terminals: the characters that they draw, and the keys that they send."""

import os
import re
import sys
from collections.abc import Callable
from typing import TextIO

from prompt_toolkit.input import Input, create_input
from prompt_toolkit.key_binding import KeyPress
from prompt_toolkit.keys import Keys

_CJK_CODE_PAGES = (932, 936, 949, 950)
_ESCAPE_SEQUENCE = re.compile(
    r"""\x1b (?: \[ [ -?]* [@-~]?            # ESC [ 1 ; 2 q
              | O [0-9;]* [@-~]?             # ESC O q, from the keypad
              | []P^_] [^\x07\x1b]* \x07?    # A terminal's reply, as a string
              | [ -/]* [^\x00-\x1f] )        # Alt and a key""",
    re.VERBOSE,
)
_LEFT_CLICK = re.compile(r"\x1b\[(?:(?:<0|32);\d{1,4};\d{1,4}M|M [^\x00- ]{2})")


def needs_ascii(output: TextIO) -> bool:
    """Return whether lines and blocks would be missing there, or two columns wide."""
    if sys.platform == "win32":
        import ctypes

        # Every console says that it is UTF-8. The newer ones, which draw it well, set a variable.
        is_classic = not (os.getenv("WT_SESSION") or os.getenv("TERM_PROGRAM"))
        if is_classic and ctypes.windll.kernel32.GetConsoleOutputCP() in _CJK_CODE_PAGES:
            return True
    return not output.encoding.lower().startswith("utf")


def open_keyboard(stream: TextIO) -> Input:
    """Return prompt_toolkit's input, without the sequences that it would misread."""

    def filtered(read: Callable[[], list[KeyPress]]) -> Callable[[], list[KeyPress]]:
        return lambda: _without_unknown_sequences(read())

    keyboard = create_input(stream)
    keyboard.read_keys = filtered(keyboard.read_keys)  # type: ignore[method-assign]
    keyboard.flush_keys = filtered(keyboard.flush_keys)  # type: ignore[method-assign]
    return keyboard


def _without_unknown_sequences(keys: list[KeyPress]) -> list[KeyPress]:
    # A sequence that prompt_toolkit does not know comes as Escape and then letters, such as `q`.
    text = "".join(key.data if len(key.data) == 1 else "\0" for key in keys)
    unknown = {n for found in _ESCAPE_SEQUENCE.finditer(text) for n in range(*found.span())}
    return [
        key
        for n, key in enumerate(keys)
        # It raises an exception for some of the other things that a mouse can send.
        if n not in unknown and (key.key != Keys.Vt100MouseEvent or _LEFT_CLICK.fullmatch(key.data))
    ]
