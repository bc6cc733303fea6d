"""Shows each rule on CrewAI's event bus, and as a span under the caller's."""

import logging
import re
from collections.abc import Callable

from crewai.events.event_bus import crewai_event_bus
from crewai.events.types.llm_guardrail_events import LLMGuardrailCompletedEvent, LLMGuardrailStartedEvent
from opentelemetry import trace

from ._engine import Json

_tracer = trace.get_tracer("fastaiagent.guardrail")


def snake_case(fields: Json) -> Json:
    return {re.sub("(?=[A-Z])", "_", key).lower(): value for key, value in fields.items()}


def _show_span(span: Json) -> None:
    shown = _tracer.start_span(
        span["name"], attributes=span["attributes"], start_time=int(span["start"] * 1e6)
    )
    shown.set_status(trace.StatusCode(span["status"]["code"]), span["status"].get("message"))
    shown.end(int(span["end"] * 1e6))


def _show_firing(firing: Json, summary: str | None) -> None:
    shared = {"guardrail_name": firing["name"], "guardrail_type": firing["type"], "retry_count": 0}
    crewai_event_bus.emit(__name__, LLMGuardrailStartedEvent(guardrail=firing["name"], **shared))
    passed = firing["passed"]
    error = None if passed else summary or f"Blocked by guardrail: {firing['name']}"
    crewai_event_bus.emit(
        __name__, LLMGuardrailCompletedEvent(success=passed, result=firing, error=error, **shared)
    )


def show(records: list[Json], on_firing: Callable[[Json], object] | None) -> None:
    for record in records:
        try:
            if "span" in record:
                _show_span(record["span"])
                continue
            firing = snake_case(record["firing"])
            _show_firing(firing, record["summary"])
            if on_firing is not None:
                on_firing(dict(firing))
        except Exception:
            logging.getLogger("fourgates").warning(
                "A tracer or on_firing failed. Verdicts are unaffected.", exc_info=True
            )
