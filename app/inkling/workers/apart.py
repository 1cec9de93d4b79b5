"""Processes for the sound libraries, whose calls may never return once a server has gone.

A thread cannot be got out of such a call, but a process can be killed.
"""

import multiprocessing
import os
import signal
import threading
from collections.abc import Callable
from multiprocessing.connection import Connection
from multiprocessing.process import BaseProcess

PROCESSES = multiprocessing.get_context("spawn")  # a process that holds Qt cannot fork

Server = Callable[[Connection], None]


def start_apart(serve: Server) -> tuple[BaseProcess, Connection]:
    """Run `serve` in a process that ends with the game, and give the other end of its line."""
    ours, theirs = PROCESSES.Pipe()
    with theirs:
        process = PROCESSES.Process(target=_run, args=(serve, theirs), daemon=True)
        process.start()
    return process, ours


def _run(serve: Server, connection: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # so that Ctrl+C ends it even when it is stuck
    os.dup2(os.open(os.devnull, os.O_WRONLY), 2)  # where the libraries complain, at length
    threading.Thread(target=_end_with_the_game, daemon=True).start()
    serve(connection)


def _end_with_the_game() -> None:
    if game := multiprocessing.parent_process():
        game.join()
        os._exit(0)
