import contextlib
import itertools
import logging
import os
import weakref
from collections.abc import Callable, Iterator, Mapping
from contextvars import ContextVar
from dataclasses import dataclass
from typing import Any

from crewai.hooks.dispatch import HookAborted
from pydantic_core import to_jsonable_python

from ._engine import Json, working_engine
from ._errors import EngineError, GuardrailBlockedError
from ._records import show, snake_case

VARIABLES = ("OPENAI_API_KEY", "OPENAI_BASE_URL", "OPENAI_MODEL", "FASTAIAGENT_API_KEY")

numbers = itertools.count()
current: ContextVar["Run | None"] = ContextVar("fourgates_run", default=None)


@dataclass(frozen=True)
class Settings:
    policy: str
    context: Mapping[str, Any] | None
    approve: Callable[[Json, Mapping[str, Any]], bool] | None
    on_firing: Callable[[Json], object] | None
    agent_id: str | None
    timeout: float
    shadow: bool = False


class Run:
    """One guarded call. It remembers its first stop, which CrewAI would swallow or retry."""

    def __init__(self, settings: Settings) -> None:
        self.settings = settings
        self.stop: GuardrailBlockedError | None = None
        self.outer = current.get()
        #: The texts of prompts that have been scanned.
        self.scanned: set[str] = set()
        #: The calls of replies that have passed, with their raw arguments, until their tools come up.
        self.proposed: list[tuple[object, Json]] = []
        #: Each chunk that waits for the verdict on an answer: its crew, and the function that sends it on.
        self.deferred: list[tuple[object, Callable[[], object]]] = []
        self._number = next(numbers)
        self._engine = working_engine()
        opened = self._request(
            "open",
            policy=settings.policy,
            agentId=settings.agent_id,
            context=None if settings.context is None else to_jsonable_python(dict(settings.context)),
            canApprove=settings.approve is not None,
            shadow=settings.shadow,
            environment={name: os.environ[name] for name in VARIABLES if name in os.environ},
        )
        if "error" in opened:
            raise ValueError(opened["error"])
        self.awaits_answer: bool = opened["ok"]["awaitsAnswer"]
        self.follows_flow: bool = opened["ok"]["followsFlow"]
        # A stream that nobody reads never comes to its end.
        self._forget = weakref.finalize(self, self._engine.post, {"op": "end", "run": self._number})

    def ask(self, position: str, op: str, **fields: object) -> Any:
        """Gives the engine's answer. Anything but an answer stops the run, and raises CrewAI's own abort."""
        self.abort_if_stopped()
        with failing_closed(self, position):
            reply = self._request(op, **fields)
            if "ok" in reply:
                return reply["ok"]
            if "error" in reply:
                raise EngineError(reply["error"])
            self.halt(GuardrailBlockedError(reply["stop"].pop("message"), reply["stop"]))
        return self.abort_if_stopped()

    def halt(self, stop: GuardrailBlockedError) -> None:
        self.stop = self.stop or stop
        if self.outer is not None:
            self.outer.halt(stop)

    def abort_if_stopped(self) -> None:
        if self.stop is not None:
            raise HookAborted(str(self.stop), source="fourgates")

    def end(self) -> None:
        """Waits for observers, and shows their records."""
        if self._forget.detach():
            try:
                self._request("end")
            except EngineError:
                logging.getLogger("fourgates").debug("The engine failed after the run's last gate.")

    def _request(self, op: str, **fields: object) -> Json:
        reply = self._engine.request(
            {"op": op, "run": self._number, **fields}, self.settings.timeout, self._approve
        )
        show(reply.get("records", []), self.settings.on_firing)
        return reply

    def _approve(self, request: Json) -> object:
        """Gives None, which stops the run, for a callback that fails or gives no boolean."""
        approve = self.settings.approve
        # A model that the callback asks is no part of the run.
        token = current.set(None)
        try:
            answer = approve and approve(snake_case(request), self.settings.context or {})
            return answer if isinstance(answer, bool) else None
        except Exception:
            logging.getLogger("fourgates").exception("The approve callback failed.")
            return None
        finally:
            current.reset(token)


def runs_under_way() -> list[Run]:
    """The outermost first. A guarded crew inside a tool is under the outer policy as well as its own."""
    runs, run = [], current.get()
    while run is not None:
        runs.append(run)
        run = run.outer
    return runs[::-1]


@contextlib.contextmanager
def failing_closed(run: Run, position: str) -> Iterator[None]:
    try:
        yield
    except HookAborted:
        raise
    except Exception as error:
        run.halt(engine_stop(position, error))
        run.abort_if_stopped()


def engine_stop(position: str, error: Exception) -> GuardrailBlockedError:
    # Other exceptions may quote the text that they choked on.
    why = (
        error
        if isinstance(error, EngineError)
        else f"the text could not be sent to it ({type(error).__name__})"
    )
    message = f"Blocked by guardrail: fourgates_engine ({position} gate). The engine failed: {why}"
    return GuardrailBlockedError(message, {"guardrailName": "fourgates_engine", "position": position})
