"""Which language the messages are in."""

import contextlib
import locale
import os
from collections.abc import Iterator
from contextvars import ContextVar

from .english import English, Messages
from .japanese import Japanese

LANGUAGES: dict[str, Messages] = {"en": English, "ja": Japanese}

_current: ContextVar[Messages] = ContextVar("messages", default=English)


def messages() -> Messages:
    """Return the current messages: those of the running command, or else the English.

    A new thread has the English ones, until it calls `speaking`.
    """
    return _current.get()


@contextlib.contextmanager
def speaking(language: Messages) -> Iterator[None]:
    """Make these the current messages of this thread."""
    token = _current.set(language)
    try:
        yield
    finally:
        _current.reset(token)


def messages_for(lang: str | None) -> Messages:
    """Return the messages in `lang`, or for None in the locale's language."""
    if lang is None:
        # The variables count even if their locale is not installed. Windows sets none of them.
        variables = map(os.getenv, ("LC_ALL", "LC_MESSAGES", "LANG"))
        name = next(filter(None, variables), None) or locale.setlocale(locale.LC_CTYPE)
        return Japanese if name.lower().startswith("ja") else English
    if lang not in LANGUAGES:
        raise ValueError(f"lang must be 'en', 'ja' or None, not {lang!r}")
    return LANGUAGES[lang]


def shown_on(output: object, wanted: Messages) -> Messages:
    """Return the `wanted` messages, or the English ones if `output` cannot encode them."""
    texts = (str(getattr(wanted, name)) for name in vars(English) if not name.startswith("_"))
    try:
        "".join(texts).encode(encoding_of(output))
    except UnicodeEncodeError:
        return English
    return wanted


def encoding_of(output: object) -> str:
    return getattr(output, "encoding", None) or "utf-8"  # An editor's stream may have none.
