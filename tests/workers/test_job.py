import threading
from concurrent.futures import CancelledError
from functools import partial

import pytest

from inkling.ui.window_thread import post
from inkling.workers.inbox import Inbox
from inkling.workers.job import Job, run_job
from inkling_model.errors import InklingError
from tests.workers import tasks


def test_a_job_reports_every_step_but_not_every_number():
    told = []
    assert run_job(partial(tasks.count, 500), on_progress=told.append) == 500
    assert [each for each in told if isinstance(each, str)] == [f"step {n}" for n in range(500)]
    assert 500 < len(told) < 1000


def test_a_job_that_fails_says_why():
    with pytest.raises(InklingError, match="the disk is full"):
        run_job(tasks.fail)


def cancelled_once_under_way(work):
    inbox = Inbox()
    job = Job(work, post=inbox.post, on_progress=lambda _: job.cancel())
    assert inbox.run_until(lambda: not job.running, within=60)
    return job


def test_a_cancelled_job_tidies_up(tmp_path):
    job = cancelled_once_under_way(partial(tasks.tidy_when_cancelled, tmp_path / "tidied"))
    assert (tmp_path / "tidied").exists()
    with pytest.raises(CancelledError):
        job.result()


def test_a_stuck_job_can_be_cancelled():
    with pytest.raises(CancelledError):
        cancelled_once_under_way(tasks.stuck_job).result()


def test_the_window_gets_a_result_on_its_own_thread(qtbot):
    got = []
    Job(
        partial(tasks.count, 3),
        post=post,
        then=lambda job: got.append((job.result(), threading.current_thread())),
    )
    qtbot.waitUntil(lambda: bool(got), timeout=60_000)
    assert got == [(3, threading.main_thread())]
