import inspect
import os
from collections.abc import Callable, Mapping
from functools import partial, wraps
from typing import Any, TypeVar, cast

from crewai import Crew
from crewai.agents.agent_builder.base_agent import BaseAgent
from pydantic import BaseModel

from ._call import Call
from ._engine import Json
from ._run import Run, Settings

Target = TypeVar("Target", bound=Crew | BaseAgent)

#: Each way to start a crew or an agent.
STARTS = {
    *(
        "kickoff",
        "kickoff_async",
        "akickoff",
        "kickoff_for_each",
        "kickoff_for_each_async",
        "akickoff_for_each",
    ),
    *("replay", "train", "test", "message", "execute_task", "aexecute_task"),
}
#: The others that neither reach a model nor make a copy.
HARMLESS = {"calculate_usage_metrics", "fetch_inputs", "reset_memories", "model_dump", "model_dump_json"}


def _supplied(target: object, args: tuple[Any, ...], kwargs: dict[str, Any]) -> Any:
    """What an agent is started with. A crew's input has a hook."""
    if isinstance(target, Crew):
        return None
    given = (
        args[0]
        if args
        else next((kwargs[name] for name in ("messages", "content", "task") if name in kwargs), None)
    )
    return getattr(given, "description", given)


class Guarded:
    """Stands for a crew or an agent. Its fields are the original's."""

    _target: BaseModel
    _settings: Settings

    def __init__(self, target: BaseModel, settings: Settings) -> None:
        vars(self).update(_target=target, _settings=settings)

    def __setattr__(self, name: str, value: object) -> None:
        setattr(self._target, name, value)

    def __getattr__(self, name: str) -> Any:
        if name.startswith("_"):
            raise AttributeError(name)
        if name == "get":
            # This is how Pydantic first meets a field that is no agent.
            raise TypeError("A guarded agent can't be put into a Crew or a Task; guard the Crew instead")
        member = getattr(self._target, name)
        if name in STARTS:
            return self._guard(member)
        if name == "copy":
            return lambda: Guarded(member(), self._settings)
        if inspect.ismethod(member) and member.__self__ is self._target and name not in HARMLESS:
            raise AttributeError(
                f"with_guardrails doesn't guard {name}; if it starts no model, call it on the original"
            )
        return member

    def _guard(self, method: Callable[..., Any]) -> Callable[..., Any]:
        def start(*args: Any, **kwargs: Any) -> Any:
            call = Call(self._settings, self._target)
            return call.start(partial(method, *args, **kwargs), _supplied(self._target, args, kwargs))

        async def start_async(*args: Any, **kwargs: Any) -> Any:
            return await start(*args, **kwargs)

        return wraps(method)(start_async if inspect.iscoroutinefunction(method) else start)


def with_guardrails(
    target: Target,
    policy: str | os.PathLike[str],
    *,
    context: Mapping[str, Any] | None = None,
    approve: Callable[[Json, Mapping[str, Any]], bool] | None = None,
    on_firing: Callable[[Json], object] | None = None,
    agent_id: str | None = None,
    timeout: float = 60,
    shadow: bool = False,
) -> Target:
    """Puts a crew or an agent behind a policy. Start it through the result: the original is unguarded.

    A stop raises `GuardrailBlockedError`. A policy that can't be loaded raises `ValueError` here, and a
    missing Node raises `RuntimeError`.

    Args:
        policy: The path of a policy file, or the URL of a control plane.
        context: Trusted facts for the rules, as JSON data.
        approve: Answers a tool policy's `ask`, given the request and the context.
        on_firing: Called with each firing, passes included.
        agent_id: The agent's id on a control plane.
        timeout: How many seconds the engine has for each request.
        shadow: Puts in shadow each rule that doesn't say, so that it only records what it would have done.

    Example:
        with_guardrails(crew, "policy.yaml").kickoff(inputs={"question": question})
    """
    if not isinstance(target, Crew | BaseAgent):
        raise TypeError(f"with_guardrails takes a Crew or an Agent, not {type(target).__name__}")
    source = os.fspath(policy)
    is_plane = source.lower().startswith(("http://", "https://"))
    located = source if is_plane else os.path.abspath(source)
    settings = Settings(located, context, approve, on_firing, agent_id, timeout, shadow)
    Run(settings).end()
    return cast(Target, Guarded(target, settings))
