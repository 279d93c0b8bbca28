"""bash, bash_output and kill_shell."""

from __future__ import annotations

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from datetime import datetime, timezone
from typing import Any, TypeVar

from .job import Job
from .options import Options, positive
from .registry import BackgroundShells
from .types import Tool, ToolError, ToolResult

T = TypeVar("T")

_QUICK_SECONDS = 0.02
_LINGER_SECONDS = 0.5  # for children that hold the output of a foreground command


async def _in_thread(work: Callable[[], T]) -> T:
    """Like asyncio.to_thread, but a long wait takes no thread from the shared pool."""
    own_thread = ThreadPoolExecutor(1)
    try:
        return await asyncio.wrap_future(own_thread.submit(work))
    finally:
        own_thread.shutdown(wait=False)


def _schema(**properties: tuple[str, str]) -> dict[str, Any]:
    """The first property is the required one."""
    return {
        "type": "object",
        "properties": {name: {"type": kind, "description": text} for name, (kind, text) in properties.items()},
        "required": [next(iter(properties))],
        "additionalProperties": False,
    }


def _take(job: Job, metadata: dict[str, Any]) -> str:
    text, dropped = job.take()
    if dropped:
        metadata["droppedBytes"] = dropped
    return text


class ShellTools:
    def __init__(self, options: Options, registry: BackgroundShells | None) -> None:
        self._options, self._has_background = options, registry is not None
        self._registry = registry or BackgroundShells()

    def tools(self) -> list[Tool]:
        arguments = {
            "command": ("string", "The command line."),
            "workdir": ("string", "Where to run it."),
            "timeout": ("number", "Milliseconds to allow it; 60000 by default."),
            "description": ("string", "What it is for."),
        }
        if self._has_background:
            arguments["run_in_background"] = ("boolean", "Leave it running and return its id.")
        hints = {"destructive": True, "openWorld": True}
        bash = Tool("bash", "Run a shell command and return what it prints.", _schema(**arguments), hints, self._bash)
        bash.error_metadata = self._shell_metadata()
        if not self._has_background:
            return [bash]
        by_id = _schema(id=("string", "The id that bash returned."))
        return [
            bash,
            Tool("bash_output", "Read a background shell's new output.", by_id, {"readOnly": True}, self._read),
            Tool("kill_shell", "Stop a background shell.", by_id, {"destructive": True}, self._kill),
        ]

    def _shell_metadata(self) -> dict[str, Any]:
        return {"shell": " ".join(self._options.shell)}

    async def _bash(self, args: dict[str, Any]) -> ToolResult:
        command = args["command"]
        if not command:
            raise ToolError("command is required")
        if "\0" in command:
            raise ToolError("the command contains a NUL byte")
        metadata = self._shell_metadata()
        try:
            await asyncio.sleep(0)  # a cancellation that came before the call shows here
        except asyncio.CancelledError:
            return ToolResult("bash: command cancelled\n", True, metadata | {"timedOut": False, "killedTree": True})
        workdir = self._options.workdir(args.get("workdir", ""))
        job = self._registry._start(command, workdir, self._options, args.get("run_in_background", False))
        if job.id:
            text = f"Started background shell {job.id}. Read its output with bash_output, stop it with kill_shell."
            return ToolResult(text, metadata=metadata | {"backgroundId": job.id})

        timeout_ms = positive(args.get("timeout"), 60000)
        try:
            timed_out = await _in_thread(lambda: self._wait(job, timeout_ms / 1000))
        except asyncio.CancelledError:
            timed_out = False
            await _in_thread(lambda: self._registry._stop(job))
        text = _take(job, metadata)
        if job.killed:
            why = f"timed out after {timeout_ms}ms" if timed_out else "cancelled"
            metadata |= {"timedOut": timed_out, "killedTree": True}
            return ToolResult(f"bash: command {why}\n{text}", True, metadata)
        metadata["exitCode"] = job.exit_code
        if job.exit_code != 0:
            return ToolResult(f"{text}\nbash: command exited with code {job.exit_code}", True, metadata)
        return ToolResult(text, metadata=metadata)

    def _wait(self, job: Job, seconds: float) -> bool:
        """Returns when the job has ended, and tells whether by its timeout."""
        if not job.shell_exited.wait(seconds):
            return self._registry._stop(job)
        if not job.ended.wait(_LINGER_SECONDS) and not job.killed:
            job.end()
        job.ended.wait()
        return False

    def _job(self, args: dict[str, Any]) -> Job:
        try:
            return self._registry._find(args["id"])
        except KeyError as error:
            raise ToolError(error.args[0]) from None

    async def _read(self, args: dict[str, Any]) -> ToolResult:
        job = self._job(args)
        metadata: dict[str, Any] = {"id": job.id}
        if (datetime.now(timezone.utc) - job.started).total_seconds() < _QUICK_SECONDS:
            # A quick command then comes in one read, together with its status.
            await _in_thread(lambda: job.ended.wait(_QUICK_SECONDS))
        with job.lock:
            text, status = _take(job, metadata), job.status()
        metadata["status"] = status.split()[0]
        if metadata["status"] == "exited":
            metadata["exitCode"] = job.exit_code
        return ToolResult(f"{text}\n[status: {status}]", metadata=metadata)

    async def _kill(self, args: dict[str, Any]) -> ToolResult:
        job = self._job(args)
        killed = await _in_thread(lambda: self._registry._stop(job))
        text = (
            f"Killed background shell {job.id}" if killed else f"Background shell {job.id} had already {job.status()}"
        )
        return ToolResult(text, metadata={"id": job.id, "killed": killed})
