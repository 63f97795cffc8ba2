"""A report in words, and in a notebook."""

import pickle

import pytest

from tictactoe import bots


def first_free(position):
    return position.legal_moves[0]


def broken(position):
    raise ValueError("<b>\x1b[2J\n" + "long " * 1000)


def test_the_whole_story():
    report = bots.audit(first_free, seats="O")
    assert report.explain("en") == (
        f"{report}\n\nThe shortest game that it loses as O:\n\n"
        "  X A1    O A2    X B1    O A3    X C1\n"
        "  -----   -----   -----   -----   -----\n"
        "  X . .   X O .   X O .   X O O   X O O\n"
        "  . . .   . . .   X . .   X . .   X . .\n"
        "  . . .   . . .   . . .   . . .   X . .\n\n"
        "Its first mistake as O: A2 in X../.../... loses; B2 draws.\n\n"
        "The verdict assumes that the bot's move depends on the position alone."
    )


def test_a_seat_with_no_legal_move_is_not_said_to_lose():
    report = bots.audit(broken)
    assert str(report).startswith(
        "As X: it gave no legal move (1 fault).\nAs O: it gave no legal move (9 faults).\n"
        "Its first fault as X, in .../.../...: ValueError: <b>"
    )
    assert str(report).endswith(f"test_explanation.py, line {broken.__code__.co_firstlineno + 1})")
    assert "loses" not in report.explain("en")


def test_one_legal_move_is_enough_to_be_judged():
    assert "no legal move" not in str(bots.audit(lambda position: 4))


def test_a_bots_message_stays_short_and_stays_text():
    page = bots.audit(broken).explain("en")
    assert len(page) < 1200
    assert "\x1b" not in page
    assert "<b>" not in page._repr_html_()


def test_the_language(monkeypatch):
    report = bots.audit(first_free)
    monkeypatch.setenv("LC_ALL", "ja_JP.UTF-8")
    assert report.explain() == report.explain("ja") != report.explain("en")
    assert str(report).isascii()
    with pytest.raises(ValueError, match="'fr'"):
        report.explain("fr")


def test_a_notebook_draws_each_move_of_the_losing_game():
    report = bots.audit(first_free, seats="O")
    assert report._repr_html_() == report.explain()._repr_html_()
    assert report._repr_html_().count("<svg") == len(report.seats["O"].losing_line)
    assert pickle.loads(pickle.dumps(report.explain())) == report.explain()
