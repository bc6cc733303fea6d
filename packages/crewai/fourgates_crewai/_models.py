"""Puts each model call of a guarded run behind the gates.

CrewAI's model hooks miss replies that call tools, streamed chunks, custom models and the forced answer at
`max_iter`. So `call`, `acall` and the event bus's `emit` are wrapped. Outside a run they do as before.
"""

import contextlib
import threading
import traceback
from collections.abc import Callable, Iterator
from contextvars import ContextVar
from functools import partial, wraps
from typing import Any

from crewai.events.event_bus import CrewAIEventsBus
from crewai.hooks.dispatch import HookAborted
from crewai.llms.base_llm import BaseLLM

from ._read import read_call, read_message, text_of
from ._reply import Reply
from ._run import Run, current

Function = Callable[..., Any]

PARAMETERS = (
    "messages",
    "tools",
    "callbacks",
    "available_functions",
    "from_task",
    "from_agent",
    "response_model",
)

_reply: ContextVar[Reply | None] = ContextVar("fourgates_reply", default=None)
_lock = threading.Lock()


def admit_request(run: Run, llm: object, given: Any) -> None:
    if _reply.get() is not None:
        return
    messages = [read_message(each) for each in ([{"content": given}] if isinstance(given, str) else given)]
    texts = {text for each in messages if each["role"] == "user" for text in each["texts"]} - run.scanned
    whole = [each for each in messages if each["role"] == "system"]
    whole += [{**each, "texts": []} for each in messages if each.get("files")]
    provider_tools = list(getattr(llm, "builtin_tools", None) or [])
    run.ask("input", "request", messages=whole, texts=list(texts), providerTools=provider_tools)
    run.scanned |= texts


def _gate_function(run: Run, name: str, function: Function) -> Function:
    """A model that is given functions runs them itself, without the tool hooks."""

    def gated(**arguments: object) -> object:
        call = read_call(name, arguments, getattr(function, "__self__", None))
        if denial := run.ask("tool_call", "call", call={**call, "isInvalid": False}):
            return denial
        token = _reply.set(None)
        try:
            result = function(**arguments)
        except Exception as error:
            run.ask("tool_result", "result", call=call, text=str(error), raw=[], isError=True)
            raise
        finally:
            _reply.reset(token)
        run.ask("tool_result", "result", call=call, text=text_of(result), raw=[])
        return result

    return gated


@contextlib.contextmanager
def _failing_closed(run: Run, position: str) -> Iterator[None]:
    try:
        yield
    except HookAborted:
        raise
    except Exception as error:
        run.fail(position, error)
        run.abort_if_stopped()


def _close_streams(abort: HookAborted) -> None:
    """When a stop cuts its loop short, a provider's class leaves the response open."""
    for frame, _ in traceback.walk_tb(abort.__traceback__):
        for value in list(frame.f_locals.values()):
            if type(value).__name__ == "Stream" and callable(close := getattr(value, "close", None)):
                close()


@contextlib.contextmanager
def _gated(run: Run, llm: object, args: list[Any], kwargs: dict[str, Any]) -> Iterator[list[object]]:
    """Yields a list for the call's result. It may change `args` and `kwargs`."""
    given = {**dict(zip(PARAMETERS, args, strict=False)), **kwargs}
    with _failing_closed(run, "input"):
        admit_request(run, llm, given["messages"])
    if functions := given.get("available_functions"):
        gated = {name: _gate_function(run, name, function) for name, function in functions.items()}
        if "available_functions" in kwargs:
            kwargs["available_functions"] = gated
        else:
            args[PARAMETERS.index("available_functions")] = gated
    agent = given.get("from_agent")
    holders = (agent, given.get("from_task"), getattr(agent, "agent_executor", None))
    reply = Reply(run, llm, [tool for holder in holders for tool in getattr(holder, "tools", None) or []])
    results: list[object] = []
    token = _reply.set(reply)
    try:
        yield results
    except HookAborted as abort:
        _close_streams(abort)
        raise
    finally:
        _reply.reset(token)
        with _failing_closed(run, "output"):
            reply.end(results[0] if results else None, has_failed=not results)


def _gates_for(
    llm: object, args: list[Any], kwargs: dict[str, Any]
) -> contextlib.AbstractContextManager[list[object]]:
    """One model's `call` may go through another's, and only the outer one is gated."""
    run = current.get() if _reply.get() is None else None
    return _gated(run, llm, args, kwargs) if run else contextlib.nullcontext([])


def _wrap_call(call: Function) -> Function:
    def guarded(llm: object, *args: Any, **kwargs: Any) -> object:
        with _gates_for(llm, given := list(args), kwargs) as results:
            results.append(call(llm, *given, **kwargs))
        return results[0]

    return guarded


def _wrap_acall(call: Function) -> Function:
    async def guarded(llm: object, *args: Any, **kwargs: Any) -> object:
        with _gates_for(llm, given := list(args), kwargs) as results:
            results.append(await call(llm, *given, **kwargs))
        return results[0]

    return guarded


def _wrap_emit(emit: Function) -> Function:
    def guarded(bus: object, source: object, event: object) -> object:
        reply = _reply.get()
        return None if reply and reply.hold(partial(emit, bus, source), event) else emit(bus, source, event)

    return guarded


def _wrap(owner: type, name: str, wrap: Callable[[Function], Function]) -> None:
    method = getattr(owner, name, None)
    if method is not None and getattr(method, "_fourgates", None) is not method:
        guarded: Any = wraps(method)(wrap(method))
        guarded._fourgates = guarded
        setattr(owner, name, guarded)


def cover_models() -> None:
    """Covers every model class that exists by now. CrewAI imports a provider's only when it is needed."""
    with _lock:
        _wrap(CrewAIEventsBus, "emit", _wrap_emit)
        classes = BaseLLM.__subclasses__()
        for each in classes:
            classes.extend(each.__subclasses__())
            _wrap(each, "call", _wrap_call)
            _wrap(each, "acall", _wrap_acall)
