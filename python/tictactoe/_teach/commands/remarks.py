"""What a command says when its guess gives no verdict, and what it suggests to try next."""

import re
import shlex

from ..._text.display import printable
from ..._text.english import Messages
from ..audit.story import example_in_words
from ..calling.guess import Guess
from ..loading.failures import Failure
from ..loading.no_verdict import NoVerdict


def as_typed(words: list[str]) -> str:
    """Return words as a shell takes them. Double quotes work in bash, PowerShell and cmd alike."""

    def quote(word: str) -> str:
        if re.fullmatch(r"[\w./:=+-]+", word):
            return word
        return shlex.quote(word) if re.search(r'["$`!]|\\\\|\\$', word) else f'"{word}"'

    return printable(" ".join(map(quote, words)))


def doubtful_guess(guess: Guess, name: str, command: str, messages: Messages) -> NoVerdict:
    assert guess.example
    why = messages.numpy_differs if guess.numpy_differs else ""
    if guess.varying_parameter:
        why += messages.argument_varies.format(name=guess.varying_parameter)
    in_full = messages.unsure.format(
        bot=printable(name),
        why=why,
        convention=guess.flags.in_words(messages),
        call=example_in_words(guess.example, messages),
        command=command,
    )
    brief = messages.unsure_in_brief.format(why=why, command=command)
    return NoVerdict("unsure", brief, in_full=in_full)


def no_way_to_call(furthest: Failure, messages: Messages) -> NoVerdict:
    error = messages.furthest.format(error=furthest.in_words(messages)) if furthest.message else ""
    return NoVerdict("unsure", messages.no_way_to_call + error + messages.name_the_convention)
