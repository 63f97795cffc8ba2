"""The packages beyond pytest. A test that needs a missing one is skipped, and the others run.

With REQUIRE_EXTRAS set, as `scripts/check` does, a missing package is an error instead.
"""

import importlib
import importlib.util
import os

import pytest


def is_installed(name):
    return bool(os.getenv("REQUIRE_EXTRAS") or importlib.util.find_spec(name))


def _reason(name):
    return f'needs {name}: pip install ".[test]"'


def need(name):
    """Import a package, or else skip the test. At the top of a file, skip the whole file."""
    if not is_installed(name):
        pytest.skip(_reason(name), allow_module_level=True)
    return importlib.import_module(name)


def needs(name):
    """The same as a mark."""
    return pytest.mark.skipif(not is_installed(name), reason=_reason(name))


def numpy_cases(make, values=1):
    """The cases that `make(np)` lists for `parametrize`. Each has so many `values`."""
    if is_installed("numpy"):
        return make(need("numpy"))
    return [pytest.param(*[None] * values, marks=needs("numpy"), id="numpy")]


def generated(make):
    """Hypothesis's `given`, for the strategies that `make(st)` lists. It is seeded."""
    if not is_installed("hypothesis"):
        return needs("hypothesis")
    from hypothesis import given, settings, strategies

    seeded = settings(derandomize=True, database=None, deadline=None)
    return lambda test: seeded(given(*make(strategies))(test))
