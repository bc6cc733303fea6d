"""Each way to start a crew or an agent, against each gate."""

import asyncio
import json

import pytest
from conftest import SECRET, call, rule
from support import GuardrailBlockedError


async def awaited(start):
    result = await start()
    return result[0] if isinstance(result, list) else result


async def read_async(start, seen):
    stream = await awaited(start)
    async for chunk in stream:
        seen.append(chunk.content)
    return stream.results[0]


def read(stream, seen):
    for chunk in stream:
        seen.append(chunk.content)
    return stream.result


async def under_a_loop(agent, question):
    result = agent.kickoff(question)
    return await result if asyncio.iscoroutine(result) else result


CREWS = {
    "kickoff": lambda crew, inputs, _: crew.kickoff(inputs=inputs),
    "async task": lambda crew, inputs, _: crew.kickoff(inputs=inputs),
    "copy": lambda crew, inputs, _: crew.copy().kickoff(inputs),
    "kickoff_async": lambda crew, inputs, _: asyncio.run(crew.kickoff_async(inputs)),
    "akickoff": lambda crew, inputs, _: asyncio.run(crew.akickoff(inputs)),
    "for_each": lambda crew, inputs, _: crew.kickoff_for_each([inputs])[0],
    "for_each_async": lambda crew, inputs, _: asyncio.run(crew.kickoff_for_each_async([inputs]))[0],
    "akickoff_for_each": lambda crew, inputs, _: asyncio.run(crew.akickoff_for_each([inputs]))[0],
    "stream": lambda crew, inputs, seen: read(crew.kickoff(inputs), seen),
    "stream for_each": lambda crew, inputs, seen: read(crew.kickoff_for_each([inputs])[0], seen),
    "stream akickoff": lambda crew, inputs, seen: asyncio.run(
        read_async(lambda: crew.akickoff(inputs), seen)
    ),
    "stream for_each_async": lambda crew, inputs, seen: asyncio.run(
        read_async(lambda: crew.kickoff_for_each_async([inputs]), seen)
    ),
}
AGENTS = {
    "agent": lambda agent, question: agent.kickoff(question),
    "agent kickoff_async": lambda agent, question: asyncio.run(agent.kickoff_async(messages=question)),
    "agent under a loop": lambda agent, question: asyncio.run(under_a_loop(agent, question)),
    "agent ReAct": lambda agent, question: agent.kickoff(question),
}
#: How many requests and tool runs come before each gate.
BEFORE = {"input": (0, 0), "tool_call": (1, 0), "tool_result": (1, 1), "output": (2, 1), None: (2, 1)}


@pytest.mark.parametrize("gate", BEFORE)
@pytest.mark.parametrize("way", [*CREWS, *AGENTS])
def test_a_block_comes_before_the_effect(desk, monkeypatch, way, gate):
    def at(position):
        return SECRET if position == gate else "fine"

    script = [{"calls": [call(at("tool_call"))]}, {"text": ["It is ", *at("output")]}]
    if "ReAct" in way:
        action = f"Action: lookup\nAction Input: {json.dumps({'query': at('tool_call')})}"
        script = [{"text": action}, {"text": f"Final Answer: It is {at('output')}"}]
    agent = desk.agent(script, result=at("tool_result"))
    if "ReAct" in way:
        monkeypatch.setattr(type(agent.llm), "supports_function_calling", lambda _: False)
    guard, seen = rule(gate or "output"), []

    def start():
        if way in AGENTS:
            return AGENTS[way](desk.guard(agent, guard), at("input"))
        crew = desk.crew(agent, {"async_execution": way == "async task"}, stream="stream" in way)
        return CREWS[way](desk.guard(crew, guard), {"question": at("input")}, seen)

    if gate is None:
        assert start().raw == "It is fine"
        # CrewAI itself sends each chunk of a `kickoff_for_each_async` twice, and the copies interleave.
        chunks = dict.fromkeys(seen) if way == "stream for_each_async" else seen
        assert "".join(chunks).endswith("It is fine" if "stream" in way else "")
    else:
        with pytest.raises(GuardrailBlockedError) as stop:
            start()
        assert (stop.value.guardrail_name, stop.value.position) == ("code", gate)
        assert "Z" not in "".join(seen) + str(stop.value)
    assert (len(desk.requests), len(desk.ran)) == BEFORE[gate]
