"""Runs `stacker export` for each line of JSON that it reads, and answers with its CPU seconds."""

import json
import resource
import subprocess
import sys


def cpu_seconds() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


for line in sys.stdin:
    began = cpu_seconds()
    subprocess.run([sys.executable, "-m", "stacker", "export", *json.loads(line)], check=True)
    print(json.dumps(cpu_seconds() - began), flush=True)
