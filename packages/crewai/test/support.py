import os

os.environ.update(
    CREWAI_DISABLE_TELEMETRY="true",
    CREWAI_TRACING_ENABLED="false",
    CREWAI_DISABLE_VERSION_CHECK="true",
    CREWAI_TESTING="true",
)

from crewai import LLM, Agent, Crew, Task
from crewai.tools import BaseTool
from fourgates_crewai import GuardrailBlockedError, with_guardrails
from fourgates_crewai import _engine as engine
from opentelemetry import trace
from opentelemetry.sdk.trace import TracerProvider
from opentelemetry.sdk.trace.export import SimpleSpanProcessor
from opentelemetry.sdk.trace.export.in_memory_span_exporter import InMemorySpanExporter

__all__ = ["Agent", "Crew", "GuardrailBlockedError", "Task", "engine", "with_guardrails"]

exporter = InMemorySpanExporter()
provider = TracerProvider()
provider.add_span_processor(SimpleSpanProcessor(exporter))
trace.set_tracer_provider(provider)


def model_at(base_url, **fields):
    return LLM(
        model="scripted", provider="openai", base_url=base_url, api_key="unused", max_retries=1, **fields
    )


def tool_of(name, run, **fields):
    class Tool(BaseTool):
        def _run(self, query: str):
            return run(query)

    return Tool(name=name, description="A tool.", cache_function=lambda *_: False, **fields)
