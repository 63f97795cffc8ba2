"""A stand-in for `IPython.display`, which most games in a notebook import for `clear_output`."""

import importlib
import sys
from importlib.abc import Loader
from importlib.machinery import ModuleSpec
from types import ModuleType

from ..._bots.loading.notebook import display


def supply_ipython() -> None:
    """The finder comes last, so a real IPython is used if there is one."""
    if not any(isinstance(finder, _StandIn) for finder in sys.meta_path):
        sys.meta_path.append(_StandIn())


class _StandIn(Loader):
    def find_spec(self, name: str, path: object, target: object = None) -> ModuleSpec | None:
        if name not in ("IPython", "IPython.display"):
            return None
        return ModuleSpec(name, self, is_package=True)

    def exec_module(self, module: ModuleType) -> None:
        if module.__name__ == "IPython":
            vars(module)["get_ipython"] = lambda: (
                None
            )  # Matplotlib calls it if it finds the module.
            importlib.import_module("IPython.display")
        else:
            vars(module).update(clear_output=_clear_output, display=display)


def _clear_output(wait: bool = False) -> None:
    """Do nothing. A check reads only what is printed after its last key."""
