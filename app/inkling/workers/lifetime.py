"""Making a child die with its parent, however that ends and whatever the child is stuck in.

A thread in the child cannot do it, since a native call may hold the GIL for ever.
"""

import ctypes
import os
import signal
import subprocess
import sys
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from multiprocessing import parent_process
from multiprocessing.process import BaseProcess

PR_SET_PDEATHSIG = 1


def die_with_parent() -> None:
    """The child's part. Linux kills it when the *thread* that started it ends."""
    if sys.platform == "linux":
        ctypes.CDLL(None).prctl(PR_SET_PDEATHSIG, ctypes.c_ulong(signal.SIGKILL))
    if (parent := parent_process()) and not parent.is_alive():  # it died before we could ask
        os._exit(0)


def tethered(child: BaseProcess) -> AbstractContextManager[None]:
    """The parent's part: inside it, the child cannot outlive this process."""
    if sys.platform == "win32":
        return _in_job_object(child)
    return nullcontext() if sys.platform == "linux" else guarded(child)


@contextmanager
def guarded(child: BaseProcess) -> Iterator[None]:
    """macOS has no such service, so a shell waits for the end of a pipe that only we hold."""
    command = ["/bin/sh", "-c", 'read line; kill -9 "$0"', str(child.pid)]
    with subprocess.Popen(command, stdin=subprocess.PIPE, start_new_session=True) as guard:
        try:
            yield
        finally:
            guard.kill()  # or it would shoot at a number that another process may have by then


if sys.platform == "win32":
    from ctypes import wintypes

    EXTENDED_LIMIT_INFORMATION = 9
    KILL_ON_JOB_CLOSE = 0x2000

    class _Limits(ctypes.Structure):
        """JOBOBJECT_EXTENDED_LIMIT_INFORMATION."""

        _fields_ = (
            ("time_limits", ctypes.c_int64 * 2),
            ("flags", wintypes.DWORD),
            ("working_set", ctypes.c_size_t * 2),
            ("process_limit", wintypes.DWORD),
            ("affinity", ctypes.c_size_t),
            ("classes", wintypes.DWORD * 2),
            ("io_counters", ctypes.c_uint64 * 6),
            ("memory", ctypes.c_size_t * 4),
        )

    @contextmanager
    def _in_job_object(child: BaseProcess) -> Iterator[None]:
        """Windows kills a job's processes when its last handle closes, as ours does if we die."""
        kernel = ctypes.WinDLL("kernel32")
        kernel.CreateJobObjectW.restype = wintypes.HANDLE
        job = wintypes.HANDLE(kernel.CreateJobObjectW(None, None))
        limits = _Limits(flags=KILL_ON_JOB_CLOSE)
        kernel.SetInformationJobObject(
            job, EXTENDED_LIMIT_INFORMATION, ctypes.byref(limits), ctypes.sizeof(limits)
        )
        kernel.AssignProcessToJobObject(job, wintypes.HANDLE(child.sentinel))
        try:
            yield
        finally:
            kernel.CloseHandle(job)
