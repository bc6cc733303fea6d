"""Fourgates guardrails for CrewAI. This package holds no policy: it asks the Node engine that it bundles."""

from ._errors import GuardrailBlockedError
from ._guarded import with_guardrails

__all__ = ["GuardrailBlockedError", "with_guardrails"]
