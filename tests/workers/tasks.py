"""What the tests' child processes run, and a stand-in game that starts some."""

import ctypes
import os
import sys
import time
from pathlib import Path

from inkling.workers import child, lifetime
from inkling.workers.inbox import Inbox
from inkling.workers.job import Job
from inkling.workers.worker import Worker
from inkling_model.errors import InklingError


def hang():
    """In a native call that holds the GIL."""
    ctypes.PyDLL(None).sleep(600)


def echo(channel):
    def answer(request):
        match request:
            case "die":
                os._exit(1)
            case ("hang once", Path() as mark) if not mark.exists():
                mark.touch()
                hang()
            case ("notify", news):
                channel.notify(news)
        return request

    channel.serve(answer)


def cannot_load(channel):
    raise InklingError("the model is damaged")


def count(upto, report):
    for number in range(upto):
        report(f"step {number}")
        report(number)
    return upto


def fail(report):
    raise InklingError("the disk is full")


def tidy_when_cancelled(mark, report):
    try:
        while True:
            report("working")
            time.sleep(0.01)
    finally:
        mark.touch()


def stuck_job(report):
    report(os.getpid())
    hang()


def stuck_worker_with_a_job(channel):
    inbox, pids = Inbox(), []
    Job(stuck_job, post=inbox.post, on_progress=pids.append)
    inbox.run_until(lambda: pids)
    channel.notify([os.getpid(), *pids])
    hang()


def untied_stuck_job(report):
    ctypes.CDLL(None).prctl(lifetime.PR_SET_PDEATHSIG, 0)
    stuck_job(report)


def game():
    """Prints the ids of its stuck children."""
    inbox, pids = Inbox(), []
    if "as on macOS" in sys.argv:
        child.tethered = lifetime.guarded
        Job(untied_stuck_job, post=inbox.post, on_progress=pids.append)
    else:
        Worker(stuck_worker_with_a_job, post=inbox.post, on_news=pids.extend)
    inbox.run_until(lambda: pids)
    print(*pids, flush=True)
    time.sleep(600)
