"""One reply of a model, whose events wait until it has passed."""

import contextvars
from collections.abc import Callable
from functools import partial
from typing import Any

from crewai.events.types.llm_events import (
    LLMCallCompletedEvent,
    LLMCallFailedEvent,
    LLMStreamChunkEvent,
    LLMThinkingChunkEvent,
)
from crewai.types.usage_metrics import UsageMetrics

from ._read import read_calls, text_of
from ._run import Run, numbers

Emit = Callable[[Any], object]

#: The function through which CrewAI has a model write its plan. It is output, and no tool of the user's.
PLANNING = "create_reasoning_plan"


class Reply:
    def __init__(self, run: Run, llm: Any, given: dict[str, Any], outer: "Reply | None") -> None:
        agent = given.get("from_agent")
        holders = (agent, given.get("from_task"), getattr(agent, "agent_executor", None))
        self.run = run
        self.llm = llm
        self.crew = getattr(agent, "crew", None)
        self.tools = [tool for holder in holders for tool in getattr(holder, "tools", None) or []]
        self.is_planning = PLANNING in (given.get("available_functions") or {})
        #: The same reply as an enclosing run sees it.
        self.outer = outer
        self.has_ended = False
        self.number = next(numbers)
        self.chunks: list[Callable[[], object]] = []
        self.completions: list[tuple[Emit, Any]] = []
        #: What each call's chunks spelled, by the call's index.
        self.arguments: dict[int, dict[str, Any]] = {}

    def hold(self, emit: Emit, event: Any) -> bool:
        """Takes over an event that shows the reply. A scanner's stop, raised here, ends the request."""
        if self.has_ended:
            return False
        if isinstance(event, LLMCallCompletedEvent | LLMCallFailedEvent):
            self.completions.append((emit, event))
        elif isinstance(event, LLMStreamChunkEvent | LLMThinkingChunkEvent):
            # A stream knows its own chunks by a context variable.
            self.chunks.append(partial(contextvars.copy_context().run, emit, event))
            call = getattr(event, "tool_call", None)
            if call is not None:
                spelled = self.arguments.setdefault(call.index, {"arguments": ""})
                spelled.update(
                    id=call.id, name=call.function.name, arguments=spelled["arguments"] + event.chunk
                )
            channel = "call" if call else "text" if isinstance(event, LLMStreamChunkEvent) else "reasoning"
            self._release(
                self.run.ask("output", "chunk", reply=self.number, channel=channel, text=event.chunk)
            )
        else:
            return False
        return True

    def end(self, result: object, *, has_failed: bool) -> None:
        self.has_ended = True
        try:
            self._judge(result, has_failed)
            self._release(len(self.chunks))
        finally:
            stop = self.run.stop
            for emit, event in self.completions:
                emit(
                    LLMCallFailedEvent(error=str(stop), model=event.model, call_id=event.call_id)
                    if stop
                    else event
                )

    def _judge(self, result: object, has_failed: bool) -> None:
        # Calls that broke off, or that the provider's class dropped, have been shown all the same.
        calls = read_calls(result, self.tools) or read_calls(list(self.arguments.values()), self.tools)
        calls = [each for each in calls if not (self.is_planning and each[1]["toolAlias"] == PLANNING)]
        usage: dict[str, object] = {"model": self.llm.model}
        spent = [
            UsageMetrics.from_provider_dict(getattr(event, "usage", None)) for _, event in self.completions
        ]
        if counted := [each for each in spent if each and each.total_tokens]:
            usage["inputTokens"] = sum(each.prompt_tokens for each in counted)
            usage["outputTokens"] = sum(each.completion_tokens for each in counted)
        is_text = result is not None and not (calls and isinstance(result, list))
        texts = [text_of(result)] if is_text else []
        wire = [call for _, call in calls]
        self.run.ask(
            "output", "reply", reply=self.number, texts=texts, calls=wire, usage=usage, hasFailed=has_failed
        )
        self.run.proposed.extend(calls)

    def _release(self, count: int) -> None:
        cleared, self.chunks = self.chunks[:count], self.chunks[count:]
        for send in cleared:
            if self.run.awaits_answer:
                self.run.deferred.append((self.crew, send))
            else:
                send()
