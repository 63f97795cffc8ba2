"""Decides whose an exception is: the user's, this package's, or that of the surroundings."""

import re
import sys
import traceback
from types import ModuleType

from ..._bots.loading.cells import read_cells
from ..._bots.loading.failures import CELL, is_library, is_own
from ..._core import IllegalMoveError, IllegalPositionError

# A file that cannot be read or compiled raises these before any of its lines has run.
_ERRORS_OF_A_FILE = (SyntaxError, ImportError, OSError, MemoryError, RecursionError)
# So do a function with other parameters, and a result that is no move.
_ERRORS_OF_A_CALL = (TypeError, ValueError, OverflowError)

# These come from a missing package or file, or from a terminal that is not a real one.
_ERRORS_OF_THE_MACHINE = (ImportError, OSError, EOFError, UnicodeError, MemoryError)
_MODULES_THAT_VARY_BY_SYSTEM = {"asyncio", "ctypes", "os", "select", "signal", "socket"}
_MODULES_THAT_VARY_BY_SYSTEM |= {"subprocess", "sys", "time"}
_MODULES_OF_THE_STAND_INS = ("tictactoe._teach.", "tictactoe._bots.loading.", "IPython")
_NAME_IN_A_KERNEL = re.compile(r"get_ipython|In|Out|__IPYTHON__|_{1,3}|_i*\d*")
_MAGIC_THAT_DEFINES_ANY_NAME = re.compile(r"%(run|load|pylab|store)\b")


def is_ours(error: BaseException, *, around_a_call: bool = False) -> bool:
    """Return whether `error` is a slip in this package: it did not pass through a user's code."""
    refusals = _ERRORS_OF_A_FILE + (_ERRORS_OF_A_CALL if around_a_call else ())
    if not isinstance(error, Exception) or isinstance(error, refusals):
        return False
    if isinstance(error, ValueError) and re.search("null bytes", str(error)):
        return False  # Before Python 3.12, that is no `SyntaxError`.
    # "<string>" is generated code, such as a dataclass's.
    return all(is_library(file) or file == "<string>" for file in _files_of(error))


def may_be_due_to_the_surroundings(error: BaseException) -> bool:
    """Return whether the code might run without this error on its author's own computer."""
    if isinstance(error, ImportError) and error.path and is_own(error.path):
        return False  # A neighbour was found, and lacks the name.
    if isinstance(error, _ERRORS_OF_THE_MACHINE) or _needs_jupyter(error):
        return True
    if isinstance(error, SyntaxError | SystemExit | IllegalMoveError | IllegalPositionError):
        return False
    if _module_at_fault(error).startswith(_MODULES_OF_THE_STAND_INS):
        return True
    if _module_at_fault(error) in _MODULES_THAT_VARY_BY_SYSTEM:
        return True
    # An error of a library's own kind, such as tkinter's, may mean that there is no display.
    its_file = getattr(sys.modules.get(type(error).__module__), "__file__", None)
    is_built_in = type(error).__module__ == "builtins"
    is_in_c = type(error).__module__ in sys.stdlib_module_names
    return not is_built_in and (is_in_c or bool(its_file and not is_own(its_file)))


def _module_at_fault(error: BaseException) -> str:
    """Return the name of the module that lacks an attribute, or else of the one that raised."""
    if isinstance(error, AttributeError) and error.name:
        return (
            error.obj.__name__ if isinstance(error.obj, ModuleType) else type(error.obj).__module__
        )
    frames = [frame for frame, _ in traceback.walk_tb(error.__traceback__)]
    return str(frames[-1].f_globals.get("__name__")) if frames else ""


def _needs_jupyter(error: BaseException) -> bool:
    if isinstance(error, SyntaxError):  # A kernel allows `await` at the top level.
        is_in_a_cell = CELL.search(error.filename or "")
        return bool(is_in_a_cell and re.search(r"(await|async).* outside", error.msg))
    cell = next(filter(CELL.search, _files_of(error)), None)
    if not (cell and isinstance(error, NameError) and error.name):
        return False
    left_out = "\n".join(each.left_out for each in read_cells(CELL.sub("", cell)))
    is_left_out = error.name in re.findall(r"\w+", left_out)
    may_be_left_out = _MAGIC_THAT_DEFINES_ANY_NAME.search(left_out)
    return bool(is_left_out or may_be_left_out or _NAME_IN_A_KERNEL.fullmatch(error.name))


def _files_of(error: BaseException) -> list[str]:
    return [frame.f_code.co_filename for frame, _ in traceback.walk_tb(error.__traceback__)]
