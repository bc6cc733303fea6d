"""Reads trials as JSON from standard input, and writes what the FastAIAgent SDK makes of each."""

import asyncio
import json
import sys
from types import SimpleNamespace
from typing import Any
from unittest.mock import patch

from fastaiagent._internal.errors import GuardrailBlockedError
from fastaiagent.guardrail import Guardrail, builtins
from fastaiagent.guardrail.context import guardrail_context
from fastaiagent.guardrail.executor import execute_guardrails
from fastaiagent.guardrail.from_policy import guardrail_from_policy_rule
from opentelemetry.sdk.trace import TracerProvider
from opentelemetry.sdk.trace.export import SimpleSpanProcessor
from opentelemetry.sdk.trace.export.in_memory_span_exporter import InMemorySpanExporter

Json = dict[str, Any]

exporter = InMemorySpanExporter()
provider = TracerProvider()
provider.add_span_processor(SimpleSpanProcessor(exporter))


def build(source: Json) -> Guardrail | None:
    if "plane" in source:
        return guardrail_from_policy_rule(source["plane"])
    if "builtin" in source:
        return getattr(builtins, source["builtin"])(**source["parameters"])
    try:
        return Guardrail.from_dict(source["json"])
    except (KeyError, ValueError):
        return None


async def observe(rule: Guardrail | None, trial: Json) -> Json | None:
    if rule is None:
        return None

    async def complete(*_: object, **__: object) -> SimpleNamespace:
        return SimpleNamespace(content=trial.get("reply", ""))

    exporter.clear()
    with (
        patch("fastaiagent.trace.otel.get_tracer", provider.get_tracer),
        patch("fastaiagent.llm.LLMClient.acomplete", complete),
        guardrail_context(**trial.get("context", {})),
    ):
        try:
            outcome = await execute_guardrails([rule], trial["payload"], rule.position)
            result, data, stopped = outcome.results[0], outcome.data, False
        except GuardrailBlockedError as error:
            result, data, stopped = error.results[0], None, True
    (span,) = exporter.get_finished_spans()
    return {
        "json": rule.to_dict(),
        "stopped": stopped,
        "passed": result.passed,
        "errored": result.errored,
        "actionTaken": result.action_taken,
        "score": result.score,
        "message": result.message,
        "metadata": result.metadata,
        "data": data,
        "span": {"name": span.name, "status": span.status.status_code.name, **(span.attributes or {})},
    }


async def main() -> None:
    json.dump([await observe(build(trial["source"]), trial) for trial in json.load(sys.stdin)], sys.stdout)


asyncio.run(main())
