"""Decides whose an exception is: the user's, this package's, or that of the surroundings."""

import difflib
import re
import sys
import traceback
from types import FrameType, ModuleType

from ..._bots.loading.cells import read_cells
from ..._bots.loading.failures import CELL, is_library, is_own
from ..._bots.loading.notebook import FailedCell, cell_that_defines
from ..._bots.wrapping import CODE_THAT_MEETS_A_USERS

# A file that cannot be read or compiled raises these before any of its lines has run.
_ERRORS_OF_A_FILE = (SyntaxError, ImportError, OSError, MemoryError, RecursionError)
# These come from a function with other parameters, and from a result that is no move.
_ERRORS_OF_A_CALL = (TypeError, ValueError, OverflowError)

# These come from a missing package or file, or from a terminal that is not a real one.
_ERRORS_OF_THE_MACHINE = (ImportError, OSError, EOFError, UnicodeError, MemoryError)
# What these hold depends on the system. The last may be our own stand-in.
_MODULES_THAT_VARY = {"asyncio", "ctypes", "os", "select", "signal", "socket", "subprocess"}
_MODULES_THAT_VARY |= {"sys", "time", "IPython"}
_NAME_IN_A_KERNEL = re.compile(r"get_ipython|In|Out|__IPYTHON__|_{1,3}|_i*\d*")
_MAGIC_THAT_DEFINES_ANY_NAME = re.compile(r"%(run|load|pylab|store)\b")


def is_ours(error: BaseException) -> bool:
    """Return whether `error` is a slip in this package: it did not pass through a user's code."""
    if not isinstance(error, Exception) or isinstance(error, _ERRORS_OF_A_FILE):
        return False
    if isinstance(error, ValueError) and re.search("null bytes", str(error)):
        return False  # Before Python 3.12, that is no `SyntaxError`.
    if isinstance(error, _ERRORS_OF_A_CALL):
        in_this_package = [frame for frame in _frames_of(error) if _is_in_this_package(frame)]
        if in_this_package and in_this_package[-1].f_code in CODE_THAT_MEETS_A_USERS:
            return False
    # "<string>" is generated code, such as a dataclass's.
    return all(is_library(file) or file == "<string>" for file in _files_of(error))


def may_be_due_to_the_surroundings(error: BaseException) -> bool:
    """Return whether the code might run without this error on its author's own computer."""
    if isinstance(error, ImportError) and error.path and is_own(error.path):
        return False  # A neighbour was found, and lacks the name.
    if isinstance(error, _ERRORS_OF_THE_MACHINE) or _needs_jupyter(error):
        return True
    if isinstance(error, AttributeError) and error.name:
        return _may_exist_elsewhere(error.obj, error.name)
    if isinstance(error, KeyError) and _raised_in(error) == "os":
        return True  # It is a variable of the environment.
    # An error of a library's own kind, such as tkinter's, may mean that there is no display.
    package = type(error).__module__.partition(".")[0]
    if package in ("builtins", "tictactoe"):
        return False
    its_file = getattr(sys.modules.get(package), "__file__", None)
    return package in sys.stdlib_module_names or bool(its_file and not is_own(its_file))


def reason_of_ours(error: BaseException) -> str:
    """Return the message if this package has refused a file or a path, and otherwise ""."""
    is_a_refusal = isinstance(error, ImportError | PermissionError | IsADirectoryError)
    is_deliberate = is_a_refusal and getattr(error, "errno", None) is None
    return str(error) if is_deliberate and _raised_in(error).startswith("tictactoe._") else ""


def cell_to_blame(failed: list[FailedCell], name: str | None = None) -> FailedCell | None:
    """Return the failed cell that would have defined `name`, or else one that Jupyter may run."""
    excused = (each for each in failed if may_be_due_to_the_surroundings(each.error))
    return cell_that_defines(failed, name) or next(excused, None)


def _may_exist_elsewhere(owner: object, name: str) -> bool:
    """Return whether another system, or what a stand-in replaces, may have this attribute."""
    if not isinstance(owner, ModuleType):
        return type(owner).__module__.startswith("tictactoe._teach.")
    is_misspelt = difflib.get_close_matches(name, dir(owner), cutoff=0.85)  # As `time.slep` is.
    return owner.__name__.partition(".")[0] in _MODULES_THAT_VARY and not is_misspelt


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


def _frames_of(error: BaseException) -> list[FrameType]:
    return [frame for frame, _ in traceback.walk_tb(error.__traceback__)]


def _files_of(error: BaseException) -> list[str]:
    return [frame.f_code.co_filename for frame in _frames_of(error)]


def _raised_in(error: BaseException) -> str:
    """Return the name of the module."""
    frames = _frames_of(error)
    return str(frames[-1].f_globals.get("__name__")) if frames else ""


def _is_in_this_package(frame: FrameType) -> bool:
    return str(frame.f_globals.get("__name__")).startswith("tictactoe.")
