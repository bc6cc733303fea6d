"""An engine that is missing, dead, stuck or talking nonsense."""

import json
import os
import signal
import subprocess
import sys
import time

import pytest
from conftest import call, rule
from support import GuardrailBlockedError, engine

GREET = f"console.log({json.dumps(json.dumps(engine.GREETING))});"


def replace_engine():
    engine.working_engine().kill()
    engine._engine.process.wait()


@pytest.mark.parametrize("harm", [signal.SIGKILL, signal.SIGSTOP])
def test_a_dead_or_stuck_engine_stops_the_run_and_the_next_run_starts_another(desk, harm):
    def result(_):
        os.killpg(engine.working_engine().process.pid, harm)
        return "More than a pipe holds. " * 50_000

    guarded = desk.guard(
        desk.agent([{"calls": [call()]}, {"text": "Hello."}], result=result), rule("output"), timeout=3
    )
    with pytest.raises(GuardrailBlockedError) as stop:
        guarded.kickoff("Hi")
    assert (stop.value.guardrail_name, stop.value.position, stop.value.errored) == (
        "fourgates_engine",
        "tool_result",
        True,
    )
    assert (len(desk.requests), len(desk.ran)) == (1, 1)
    assert guarded.kickoff("Hi").raw == "Hello."


@pytest.mark.parametrize(
    ("program", "why"),
    [
        ("console.log('Hello')", "no sense"),
        ("console.log('{\"protocol\": 0}')", "another version"),
        (f"{GREET} console.log('[]')", "no sense"),
        (f"{GREET} process.stdin.on('data', () => console.log('{{\"id\": 0}}'))", "no sense"),
        ("", "Node.js 20.19"),
    ],
)
def test_nonsense_stops_the_run(desk, monkeypatch, program, why):
    guarded = desk.guard(desk.agent([{"text": "Hello."}]), rule("output"))
    replace_engine()
    monkeypatch.setattr(engine, "command", lambda: ["node", "-e", program or ";"])
    with pytest.raises(GuardrailBlockedError, match=why):
        guarded.kickoff("Hi")
    assert desk.requests == []


def test_a_missing_node_is_named(desk, monkeypatch):
    replace_engine()
    monkeypatch.setenv("PATH", "")
    with pytest.raises(RuntimeError, match=r"needs Node\.js"):
        desk.guard(desk.agent([]), rule("output"))


def test_the_engine_ends_with_its_parent():
    program = "from support import engine; import os\n"
    program += "print(engine.working_engine().process.pid, flush=True); os._exit(1)"
    paths = os.pathsep.join(sys.path)
    child = int(
        subprocess.run(
            [sys.executable, "-c", program], stdout=subprocess.PIPE, env={**os.environ, "PYTHONPATH": paths}
        ).stdout
    )
    for _ in range(100):
        state = subprocess.run(["ps", "-o", "stat=", "-p", str(child)], capture_output=True, text=True).stdout
        if state.strip()[:1] in ("", "Z"):
            return
        time.sleep(0.1)
    pytest.fail("The engine is still running")
