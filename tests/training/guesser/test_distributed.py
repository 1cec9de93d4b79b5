import json
import socket
import subprocess
import sys

from inkling_training.packing import pack
from tests.pictures import PICTURES, as_line

WORKER = """
import json, os, sys
from pathlib import Path
import numpy as np, torch
from inkling_training.guesser import cnn_stage
from inkling_training.guesser import recipe
from inkling_training import loop

folder, stop_at, shards = Path(sys.argv[1]), int(sys.argv[2]), list(map(Path, sys.argv[3:]))
cnn_stage.BATCH, loop.CHECKPOINT_SECONDS = 4, 0
seen, networks = [], []
members, stage = cnn_stage.Pictures.members, recipe.cnn_stage

def noting_members(self, number):
    if number // 2 == stop_at:
        sys.exit()
    seen.extend(members(self, number))
    return members(self, number)

def noting_network(network, *others, **more):
    networks.append(network)
    return stage(network, *others, **more)

cnn_stage.Pictures.members, recipe.cnn_stage = noting_members, noting_network
run = recipe.Recipe(shards, [], folder, loop.Budget(60, steps=4), resume=True)
try:
    recipe.train(
        run,
        device=torch.device("cpu"),
        vectors_of=lambda words: np.eye(len(words), 300, dtype="float32"),
        report=lambda progress: None,
    )
finally:
    weights = [float(each.detach().double().sum()) for each in networks[0].parameters()]
    notes = folder / f"{stop_at}-{os.environ['RANK']}.json"
    notes.write_text(json.dumps({"seen": seen, "weights": weights}))
"""


def test_two_processes_share_the_drawings_resume_and_end_with_equal_weights(tmp_path, monkeypatch):
    monkeypatch.setenv("GLOO_SOCKET_IFNAME", "lo")
    lines = [as_line(PICTURES[word], word=word) * 16 for word in ("house", "star")]
    (tmp_path / "two.ndjson").write_text("".join(lines))
    (tmp_path / "worker.py").write_text(WORKER)
    shards = pack([tmp_path], tmp_path / "shards")

    def torchrun(stop_at):
        with socket.create_server(("127.0.0.1", 0)) as free:
            port = free.getsockname()[1]
        launcher = [sys.executable, "-m", "torch.distributed.run", "--nproc-per-node=2"]
        launcher += ["--master-addr=127.0.0.1", f"--master-port={port}"]
        worker = [tmp_path / "worker.py", tmp_path, str(stop_at), *shards]
        subprocess.run([*launcher, *worker], check=True, timeout=300)
        return [json.loads((tmp_path / f"{stop_at}-{rank}.json").read_text()) for rank in (0, 1)]

    before, after = torchrun(stop_at=2), torchrun(stop_at=99)
    assert sorted(each for notes in before + after for each in notes["seen"]) == [*range(32)]
    assert after[0]["weights"] == after[1]["weights"] != before[0]["weights"]
