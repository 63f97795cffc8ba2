import pytest

import reference
from support import python
from support.extras import need
from tictactoe import Position

gymnasium, np = need("gymnasium"), need("numpy")
from gymnasium.utils.env_checker import check_env

from tictactoe.env import TicTacToeEnv

NAME = "tictactoe.env:TicTacToe-v0"


def episode(env, seed):
    """Play at random, and return all that each call gave, with the position."""
    observation, info = env.reset(seed=seed)
    env.action_space.seed(seed)
    steps = [(env.position, observation, info, 0, False)]
    while not steps[-1][-1]:
        observation, reward, over, cut, info = env.step(
            env.action_space.sample(info["action_mask"])
        )
        assert cut is False
        assert env.action_masks().tolist() == info["action_mask"].tolist()
        steps.append((env.position, observation, info, reward, over))
    return steps


@pytest.mark.parametrize("seat", ["X", "O", None])
@pytest.mark.parametrize("render_mode", ["ansi", "rgb_array"])
def test_gymnasiums_own_checks(seat, render_mode):
    check_env(gymnasium.make(NAME, seat=seat, render_mode=render_mode).unwrapped)


def test_the_picture_has_each_mark_in_its_own_square():
    env = TicTacToeEnv(lambda position: "C1", "X", render_mode="rgb_array")
    env.reset()
    empty = env.render()
    env.step(1)
    picture = env.render()
    assert picture.dtype == np.uint8
    assert picture.shape == (192, 192, 3)
    changed = (picture != empty).reshape(3, 64, 3, 64, 3).any(axis=(1, 3, 4))
    assert np.flatnonzero(changed).tolist() == [1, 6]
    assert picture[32, 96].tolist() == [213, 94, 0]  # The middle of the X.
    assert picture[160, 32].tolist() == [255, 255, 255]  # The hole in the O.


def test_planes_masks_and_rewards_are_the_agents_to_the_very_end():
    env, endings = TicTacToeEnv("easy"), set()
    for seed in range(300):
        steps = episode(env, seed)
        seat = steps[0][0].turn
        for position, observation, info, reward, over in steps:
            cells = np.array(position.tolist())
            planes = np.stack([cells == seat, cells == reference.other(seat)], axis=-1)
            np.testing.assert_array_equal(observation, planes.astype(np.int8), strict=True)
            assert tuple(np.flatnonzero(info["action_mask"])) == position.legal_moves
            assert reward == {seat: 1, None: 0}.get(position.winner, -1)
            assert over == position.is_over
            assert info.get("illegal_move", False) is False
        endings.add((seat, reward))
    assert len(endings) == 6


def test_a_seed_repeats_the_seat_and_the_opponent():
    games = [[[step[0] for step in episode(TicTacToeEnv(), n)] for n in range(20)] for _ in "ab"]
    assert games[0] == games[1]


def test_a_taken_square_ends_the_game():
    env = TicTacToeEnv(lambda position: "B2", "O", render_mode="ansi")
    env.reset()
    _, reward, over, _, info = env.step(np.int64(4))
    assert reward == -1
    assert over is True
    assert info["illegal_move"] is True
    assert env.render() == ". . .\n. X .\n. . .\n"
    for unready in (env, TicTacToeEnv()):
        with pytest.raises(gymnasium.error.ResetNeeded):
            unready.step(0)


@pytest.mark.parametrize(
    ("action", "error"),
    [
        (-1, ValueError),
        (9, ValueError),
        (1.0, TypeError),
        ("B2", TypeError),
        (0, ZeroDivisionError),
    ],
)
def test_a_step_that_raises_changes_nothing(action, error):
    env = TicTacToeEnv(lambda position: 1 / 0, "X")
    env.reset()
    with pytest.raises(error):
        env.step(action)
    assert env.position == Position()
    assert env.action_masks().all()


def test_an_illegal_move_of_the_opponent_is_named_as_its_own():
    with pytest.raises(ValueError, match="the opponent cannot play 9"):
        TicTacToeEnv(lambda position: 9, "O").reset()


@pytest.mark.parametrize("bad", [{"opponent": "hard"}, {"seat": "XO"}, {"render_mode": "human"}])
def test_bad_arguments(bad):
    with pytest.raises(ValueError, match=next(iter(bad))):
        TicTacToeEnv(**bad)


def test_vector_environments_agree():
    def rewards(mode, **options):
        envs = gymnasium.make_vec(NAME, 2, vectorization_mode=mode, vector_kwargs=options)
        (_, info), seen = envs.reset(seed=0), []
        for _ in range(40):
            _, reward, _, _, info = envs.step(info["action_mask"].argmax(axis=1))
            seen += reward.tolist()
        envs.close()
        return seen

    assert any(rewards("sync"))
    assert rewards("sync") == rewards("async", context="spawn")


def test_without_gymnasium_the_error_says_how_to_get_it():
    assert '".[gymnasium]"' in python(
        "import sys; sys.modules['gymnasium'] = None\n"
        "try: import tictactoe.env\nexcept ImportError as error: print(error)"
    )
