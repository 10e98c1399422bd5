"""No worker outlives the process that started it."""

import subprocess
import sys
import time
from pathlib import Path

import pytest

PARENT = '''
import time
from boardgames.core.worker import Worker
JOB = """
import time
print("in mid-job", flush=True)
end = time.monotonic() + 60
while time.monotonic() < end:
    pass
"""
worker = Worker()
worker.start(exec, JOB, {})
time.sleep(60)
'''
ROOT = Path(__file__).parent.parent.parent


def started(*words):
    return subprocess.Popen(
        [sys.executable, *words], cwd=ROOT, stdout=subprocess.PIPE, stderr=subprocess.PIPE
    )


def last_words(process):
    """Returns stderr. Each process that it started holds that pipe open, so this waits for them all."""
    return process.communicate(timeout=30)[1]


@pytest.mark.parametrize("end", ["terminate", "kill"])
def test_a_worker_in_mid_job_ends_with_its_parent(end):
    parent = started("-c", PARENT)
    assert parent.stdout.readline().strip() == b"in mid-job"
    getattr(parent, end)()
    assert last_words(parent) == b""


@pytest.mark.parametrize("end", ["terminate", "kill"])
def test_the_jobs_of_simulate_end_with_it(end, tmp_path):
    line = "-m stacker simulate pool --players 2 --games 100000 --jobs 2 --out"
    parent = started(*line.split(), str(tmp_path))
    while not all((tmp_path / f"pool-000{seed}.stacker").exists() for seed in (0, 1)):
        assert parent.poll() is None
        time.sleep(0.05)
    getattr(parent, end)()
    assert last_words(parent) == b""
