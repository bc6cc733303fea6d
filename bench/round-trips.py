"""Prints the median microseconds of a bare 2 KB round trip to the engine, and of a 2 KB check."""

import json
import statistics
import sys
import time

from crewai.events.event_listener import event_listener
from fourgates_crewai._engine import working_engine
from fourgates_crewai._run import Run, Settings

# As a crew that isn't verbose sets it.
event_listener.formatter.verbose = False
policy, text = sys.argv[1:]
engine, run = working_engine(), Run(Settings(policy, None, None, None, None, 60))
call = {"tool": "lookup", "arguments": {}}
works = [
    lambda: engine.request({"op": "ping", "text": text}, 60),
    lambda: engine.request({"op": "result", "run": run._number, "call": call, "text": text, "raw": []}, 60),
    lambda: run.ask("tool_result", "result", call=call, text=text, raw=[]),
]
samples = [[], [], []]
for _ in range(10):
    for work, times in zip(works, samples, strict=True):
        for _ in range(300):
            started = time.perf_counter()
            work()
            times.append((time.perf_counter() - started) * 1e6)
print(json.dumps([statistics.median(times) for times in samples]))
