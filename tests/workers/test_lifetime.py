import signal
import subprocess
import sys
from pathlib import Path

import pytest

from tests.processes import descendants, survivors

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="it looks in /proc")


@pytest.mark.parametrize("way", ["as on Linux", "as on macOS"])
@pytest.mark.parametrize("ending", [signal.SIGTERM, signal.SIGKILL])
def test_no_child_outlives_the_game_even_if_stuck_in_a_native_call(ending, way):
    command = [sys.executable, "-c", "from tests.workers.tasks import game; game()", way]
    with subprocess.Popen(command, stdout=subprocess.PIPE, cwd=Path(__file__).parents[2]) as game:
        stuck = set(map(int, game.stdout.readline().split()))
        children = descendants(game.pid)
        game.send_signal(ending)
    assert stuck and stuck <= set(children)
    assert survivors(children, after=3) == []
