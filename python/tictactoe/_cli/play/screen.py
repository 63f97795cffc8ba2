"""The full-screen game: connects the controls and the drawing to a terminal."""

import asyncio
import contextlib
import os
import re
import signal
import sys
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial

from prompt_toolkit import Application
from prompt_toolkit.formatted_text import StyleAndTextTuples
from prompt_toolkit.key_binding import KeyBindings, KeyPressEvent
from prompt_toolkit.keys import Keys
from prompt_toolkit.layout import FormattedTextControl, Layout, Window
from prompt_toolkit.mouse_events import MouseButton, MouseEvent, MouseEventType
from prompt_toolkit.output import ColorDepth, create_output

from ..._console import Console, discard
from ..._exits import FAILED, HUNG_UP, SIGNALLED, CommandError
from ..._game.match import Match
from ..._text.entry import read_keys
from . import drawing, terminal
from .controls import Controls

# What prompt_toolkit raises where a stream only seems to be a console.
if sys.platform == "win32":
    from prompt_toolkit.output.win32 import NoConsoleScreenBufferError as NoConsoleError
else:
    from io import UnsupportedOperation as NoConsoleError

# In seconds.
_PAUSE_BETWEEN_BOTS = 0.8
_PAUSE_BEFORE_REPLY = 0.2
_LONGEST_WAIT_TO_QUIT = 0.5
_LONGEST_ESCAPE_SEQUENCE = 0.1

# Not `asyncio.to_thread`: the screen could then not close until the bot had moved.
_BOTS = ThreadPoolExecutor(1)
_STOP_SIGNALS = [number for number in signal.Signals if number.name in ("SIGTERM", "SIGHUP")]
_ARROWS = {"up": (-1, 0), "down": (1, 0), "left": (0, -1), "right": (0, 1)}


def play(match: Match, console: Console, *, in_ascii: bool) -> bool:
    """Play until the person quits, or return False if there is no console with room to draw on."""
    try:
        screen = Screen(match, console, in_ascii=in_ascii)
    except NoConsoleError:
        return False
    if not screen.shows_the_board:
        return False
    screen.run()
    return True


class Screen:
    """Keys become actions in a queue, so that none is lost while a bot thinks."""

    def __init__(self, match: Match, console: Console, *, in_ascii: bool) -> None:
        self._match = match
        self._console = console
        self._controls = Controls(match, console.messages)
        self._actions: asyncio.Queue[Callable[[], object]] = asyncio.Queue()
        in_ascii = in_ascii or terminal.needs_ascii(console.output)
        self._glyphs = drawing.ASCII if in_ascii else drawing.UNICODE
        colours = ColorDepth.MONOCHROME if os.getenv("NO_COLOR") else ColorDepth.ANSI_COLORS_ONLY
        self._app: Application[None] = Application(
            layout=Layout(Window(FormattedTextControl(self._render, show_cursor=False))),
            key_bindings=self._bind_keys(),
            full_screen=True,
            mouse_support=True,
            color_depth=colours,
            input=terminal.open_keyboard(console.input),
            output=create_output(console.output),
        )

    @property
    def shows_the_board(self) -> bool:
        size = self._app.output.get_size()
        return drawing.has_room(size.columns, size.rows)

    def run(self) -> None:
        """Play until the person quits, and restore the terminal."""
        self._app.ttimeoutlen = _LONGEST_ESCAPE_SEQUENCE
        handlers = {number: signal.signal(number, self._on_signal) for number in _STOP_SIGNALS}
        try:
            self._app.run(pre_run=self._start, set_exception_handler=False)
        except EOFError:
            if not self._match.position.is_over:
                raise CommandError(self._console.messages.input_ended, FAILED) from None
        finally:
            # A closed window shows as a signal, an end of input or a failed write, in any order.
            if not self._console.is_terminal:
                discard(self._console.output)
                discard(self._console.errors)
                for number in handlers:
                    signal.signal(number, signal.SIG_IGN)
                raise SystemExit(HUNG_UP)
            for number, handler in handlers.items():
                signal.signal(number, handler)

    def _start(self) -> None:
        self._app.create_background_task(self._drive())

    def _on_signal(self, number: int, frame: object) -> None:
        if self._app.loop:
            self._app.loop.call_soon_threadsafe(self._stop, SystemExit(SIGNALLED + number))

    def _stop(self, error: BaseException | None = None) -> None:
        if self._app.is_running and not self._app.is_done:
            if error:
                self._app.exit(exception=error)
            else:
                self._app.exit()

    async def _drive(self) -> None:
        try:
            while True:
                if self._match.bot_to_move:
                    await self._bots_turn()
                else:
                    await self._next_action()
        except (Exception, KeyboardInterrupt) as error:
            self._stop(error)

    async def _next_action(self) -> None:
        action = await self._actions.get()
        action()
        self._app.invalidate()

    async def _bots_turn(self) -> None:
        if not self._match.has_person:  # No person's turn will come, so keys are obeyed now.
            with contextlib.suppress(asyncio.TimeoutError):
                await asyncio.wait_for(self._obey_for_ever(), _PAUSE_BETWEEN_BOTS)
        elif self._actions.empty():
            await asyncio.sleep(_PAUSE_BEFORE_REPLY)
        self._controls.play_bot_move(await asyncio.wrap_future(_BOTS.submit(self._match.ask_bot)))
        self._app.invalidate()

    async def _obey_for_ever(self) -> None:
        while True:
            await self._next_action()

    def _enqueue(self, action: Callable[[], object]) -> None:
        if self.shows_the_board:  # Nobody should make a move that they cannot see.
            self._actions.put_nowait(action)

    def _bind_keys(self) -> KeyBindings:
        keys, controls, enqueue = KeyBindings(), self._controls, self._enqueue

        def bind(handler: Callable[[], None], *names: str) -> None:
            for name in names:
                keys.add(name, eager=True)(lambda event: handler())

        for name, step in _ARROWS.items():
            bind(partial(enqueue, partial(controls.move_cursor, *step)), name)
        bind(partial(enqueue, controls.confirm), "enter", "c-j")
        bind(partial(enqueue, controls.forget_last_key), "escape", "backspace")
        bind(partial(self._stop, KeyboardInterrupt()), "c-c", Keys.SIGINT)
        bind(partial(self._stop, EOFError()), "c-d")
        bind(lambda: self._app.suspend_to_background(), "c-z")
        keys.add(Keys.Any)(self._on_text)
        keys.add(Keys.BracketedPaste)(self._on_paste)
        return keys

    def _on_paste(self, event: KeyPressEvent) -> None:
        # Only squares' names: any other text could have a `q` or an `n` in it.
        if re.fullmatch(r"(\s*[ABC][123])+", read_keys(event.data)):
            self._on_text(event)

    def _on_text(self, event: KeyPressEvent) -> None:
        for character in "" if event.data.startswith("\x1b") else event.data:
            key = read_keys(character)
            if character in " \N{IDEOGRAPHIC SPACE}" and len(event.data) == 1:
                self._enqueue(self._controls.confirm)
            elif key == "Q":
                self._actions.put_nowait(self._stop)
                asyncio.get_running_loop().call_later(_LONGEST_WAIT_TO_QUIT, self._stop)
            elif key and key.isprintable():
                self._enqueue(partial(self._controls.type, key))

    def _on_mouse(self, square: int | None, event: MouseEvent) -> None:
        pressed = event.event_type is MouseEventType.MOUSE_DOWN and event.button is MouseButton.LEFT
        if pressed and square is not None:
            self._enqueue(partial(self._controls.choose, square))

    def _render(self) -> StyleAndTextTuples:
        size = self._app.output.get_size()
        fragments: StyleAndTextTuples = []
        for line in drawing.draw(self._controls, self._glyphs, size.columns, size.rows):
            fragments += [(s.style, s.text, partial(self._on_mouse, s.square)) for s in line]
            fragments.append(("", "\n"))
        return fragments[:-1]
