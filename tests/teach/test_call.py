"""A call as a value: what it prints is what it does."""

import math
import pickle

import pytest

from tictactoe._teach.calling.call import Argument, Call, Given, Values
from tictactoe._teach.calling.guess.trial import FORMS

VALUES = Values(board=[" "] * 9, mark="X", other="O", empties=9)
ARGUMENTS = (*map(Argument, [*Given, -math.inf, True, "{}"]), Argument(Given.MARK, "side"))


class Result(list):
    """Suits every form."""

    move, position, index, square = "abcd"

    def __getitem__(self, key):
        return key if isinstance(key, str) else super().__getitem__(key)

    def __sub__(self, number):
        return -number


@pytest.mark.parametrize("form", FORMS, ids=lambda form: form.text)
def test_the_printed_call_does_what_the_call_does(form):
    calls = []

    def f(*arguments, **keywords):
        calls.append((arguments, keywords))
        return Result([5, 6, 7])

    call = pickle.loads(pickle.dumps(Call("f", ARGUMENTS, form)))
    result = call.make(f, VALUES)
    assert eval(call.show(), {"f": f, **VALUES._asdict()}) == result
    assert eval(call.show(VALUES), {"f": f}) == result
    assert calls == [calls[0]] * 3
