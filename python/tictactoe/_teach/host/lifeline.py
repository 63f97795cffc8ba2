"""Kills a child, and all that it starts, when a handle in this process is closed.

The system closes the handle if this process dies, so this works even after a `kill -9`. The child
takes no part in it, since a child may be too busy to respond.
"""

import subprocess
import sys
from collections.abc import Callable
from typing import Any

from ..._text.language import messages

# For `Popen`: the child shares no terminal with the command, and does not get its Ctrl-C.
APART: dict[str, Any]

if sys.platform == "win32":
    import contextlib
    import ctypes
    from ctypes import wintypes

    APART = {"creationflags": subprocess.CREATE_NEW_PROCESS_GROUP | subprocess.CREATE_NO_WINDOW}

    class _JobLimits(ctypes.Structure):
        """JOBOBJECT_EXTENDED_LIMIT_INFORMATION, of which only the flags matter here."""

        _fields_ = (
            ("times", ctypes.c_int64 * 2),
            ("flags", wintypes.DWORD),
            ("basic_limits", ctypes.c_size_t * 4),
            ("classes", wintypes.DWORD * 2),
            ("counters", ctypes.c_uint64 * 6),
            ("memory_limits", ctypes.c_size_t * 4),
        )

    _EXTENDED_LIMITS = 9
    _KILL_ON_CLOSE = 0x2000
    _MAY_JOIN_A_JOB = 0x101

    def attach(pid: int) -> Callable[[], object]:
        """Put the process in a job, and return the function that closes that."""
        kernel = ctypes.WinDLL("kernel32", use_last_error=True)
        kernel.CreateJobObjectW.restype = kernel.OpenProcess.restype = wintypes.HANDLE
        with contextlib.ExitStack() as handles:
            job = wintypes.HANDLE(_checked(kernel.CreateJobObjectW(None, None)))
            handles.callback(kernel.CloseHandle, job)
            limits = _JobLimits(flags=_KILL_ON_CLOSE)
            pointer, size = ctypes.byref(limits), ctypes.sizeof(limits)
            _checked(kernel.SetInformationJobObject(job, _EXTENDED_LIMITS, pointer, size))
            process = wintypes.HANDLE(_checked(kernel.OpenProcess(_MAY_JOIN_A_JOB, False, pid)))
            handles.callback(kernel.CloseHandle, process)
            _checked(kernel.AssignProcessToJobObject(job, process))
            return handles.pop_all().close

    def _checked(result: int | None) -> int:
        """Each of these calls returns zero or no handle if it fails."""
        if not result:
            cause = ctypes.WinError(ctypes.get_last_error())
            raise OSError(messages().no_job.format(cause=cause))
        return result

else:
    APART = {"start_new_session": True}

    def attach(pid: int) -> Callable[[], object]:
        """Start a shell that kills the group when a pipe closes. Return what closes the pipe."""
        guard = subprocess.Popen(
            f"read line; kill -s KILL -- -{pid}",
            shell=True,
            stdin=subprocess.PIPE,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
            **APART,
        )
        return guard.communicate
