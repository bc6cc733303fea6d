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


class Reply:
    def __init__(self, run: Run, llm: Any, tools: list[Any]) -> None:
        self.run = run
        self.llm = llm
        self.tools = tools
        self.number = next(numbers)
        self.chunks: list[Callable[[], object]] = []
        self.completions: list[tuple[Emit, LLMCallCompletedEvent]] = []
        #: What each call's chunks spelled, by the call's index.
        self.arguments: dict[int, dict[str, Any]] = {}

    def hold(self, emit: Emit, event: Any) -> bool:
        """Takes over an event that shows the reply. A scanner's stop, raised here, ends the request."""
        if isinstance(event, LLMCallCompletedEvent):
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

    def end(self, result: object, *, has_failed: bool = False) -> None:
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
        usage: dict[str, object] = {"model": self.llm.model}
        spent = [UsageMetrics.from_provider_dict(event.usage) for _, event in self.completions]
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
                self.run.deferred.append(send)
            else:
                send()
