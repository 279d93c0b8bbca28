"""The tools bash, bash_output and kill_shell: their schemas, their work and their results."""

from __future__ import annotations

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from datetime import datetime, timezone
from typing import Any, TypeVar

from .job import Job, State
from .options import Options, positive_int
from .output import Taken
from .registry import BackgroundShells
from .types import Tool, ToolError, ToolResult

T = TypeVar("T")

_DEFAULT_TIMEOUT_MS = 60000

# After a foreground shell has exited, how long to wait for children that still hold its output open.
_LATE_OUTPUT_SECONDS = 0.5

# A read of a job that is younger than this waits as long for it to end.
_YOUNG_JOB_SECONDS = 0.02


class ShellTools:
    """The three tools of one toolkit. Without a registry there is only bash, in the foreground."""

    def __init__(self, options: Options, registry: BackgroundShells | None) -> None:
        self._options = options
        self._has_background = registry is not None
        self._registry = registry or BackgroundShells()  # foreground commands need one too

    def tools(self) -> list[Tool]:
        if not self._has_background:
            return [self._bash_tool()]
        id_schema = _schema({"id": ("string", "The id that bash returned.")}, required="id")
        bash_output = Tool(
            name="bash_output",
            description="Read a background shell's new output.",
            input_schema=id_schema,
            hints={"readOnly": True},
            run=self._bash_output,
        )
        kill_shell = Tool(
            name="kill_shell",
            description="Stop a background shell.",
            input_schema=id_schema,
            hints={"destructive": True},
            run=self._kill_shell,
        )
        return [self._bash_tool(), bash_output, kill_shell]

    def _bash_tool(self) -> Tool:
        arguments = {
            "command": ("string", "The command line."),
            "workdir": ("string", "Where to run it."),
            "timeout": ("number", "Milliseconds to allow it; 60000 by default."),
            "description": ("string", "What it is for."),
        }
        if self._has_background:
            arguments["run_in_background"] = ("boolean", "Leave it running and return its id.")
        return Tool(
            name="bash",
            description="Run a shell command and return what it prints.",
            input_schema=_schema(arguments, required="command"),
            hints={"destructive": True, "openWorld": True},
            run=self._bash,
            error_metadata=self._shell_metadata(),
        )

    def _shell_metadata(self) -> dict[str, Any]:
        return {"shell": " ".join(self._options.shell)}

    async def _bash(self, args: dict[str, Any]) -> ToolResult:
        command = args["command"]
        if not command:
            raise ToolError("command is required")
        if "\0" in command:
            raise ToolError("the command contains a NUL byte")
        if await _is_cancelled():
            metadata = self._shell_metadata() | {"timedOut": False, "killedTree": True}
            return ToolResult("bash: command cancelled\n", is_error=True, metadata=metadata)

        workdir = self._options.resolve_workdir(args.get("workdir", ""))
        background = args.get("run_in_background", False)
        job = self._registry._start(command, workdir, self._options, background=background)
        if background:
            text = f"Started background shell {job.id}. Read its output with bash_output, stop it with kill_shell."
            return ToolResult(text, metadata=self._shell_metadata() | {"backgroundId": job.id})
        return await self._foreground_result(job, positive_int(args.get("timeout"), _DEFAULT_TIMEOUT_MS))

    async def _foreground_result(self, job: Job, timeout_ms: int) -> ToolResult:
        try:
            timed_out = await _in_own_thread(lambda: self._wait_or_stop(job, timeout_ms / 1000))
        except asyncio.CancelledError:
            timed_out = False
            await _in_own_thread(lambda: self._registry._stop(job))

        output, _ = job.take_output()
        metadata = self._shell_metadata() | _dropped_metadata(output)
        if job.killed:
            why = f"timed out after {timeout_ms}ms" if timed_out else "cancelled"
            metadata |= {"timedOut": timed_out, "killedTree": True}
            return ToolResult(f"bash: command {why}\n{output.text}", is_error=True, metadata=metadata)
        metadata["exitCode"] = job.exit_code
        if job.exit_code != 0:
            text = f"{output.text}\nbash: command exited with code {job.exit_code}"
            return ToolResult(text, is_error=True, metadata=metadata)
        return ToolResult(output.text, metadata=metadata)

    def _wait_or_stop(self, job: Job, timeout_seconds: float) -> bool:
        """Returns when the job has ended, and tells whether it was the timeout that ended it."""
        exited_in_time = job.shell_exited.wait(timeout_seconds)
        if not exited_in_time:
            return self._registry._stop(job)
        has_ended = job.ended.wait(_LATE_OUTPUT_SECONDS)
        if not has_ended and not job.killed:
            job.end()  # the children run on, but the call does not wait for them
        job.ended.wait()
        return False

    async def _bash_output(self, args: dict[str, Any]) -> ToolResult:
        job = self._find_job(args["id"])
        age = datetime.now(timezone.utc) - job.started
        if age.total_seconds() < _YOUNG_JOB_SECONDS:
            # This way a single read gets both the output and the exit code of a quick command.
            await _in_own_thread(lambda: job.ended.wait(_YOUNG_JOB_SECONDS))

        output, state = job.take_output()
        metadata = {"id": job.id, **_dropped_metadata(output), "status": state.value}
        if state is State.EXITED:
            metadata["exitCode"] = job.exit_code
        return ToolResult(f"{output.text}\n[status: {_status_text(state, job.exit_code)}]", metadata=metadata)

    async def _kill_shell(self, args: dict[str, Any]) -> ToolResult:
        job = self._find_job(args["id"])
        killed = await _in_own_thread(lambda: self._registry._stop(job))
        if killed:
            text = f"Killed background shell {job.id}"
        else:
            text = f"Background shell {job.id} had already {_status_text(job.state, job.exit_code)}"
        return ToolResult(text, metadata={"id": job.id, "killed": killed})

    def _find_job(self, job_id: str) -> Job:
        try:
            return self._registry._find(job_id)
        except KeyError as error:
            raise ToolError(error.args[0]) from None


def _schema(arguments: dict[str, tuple[str, str]], *, required: str) -> dict[str, Any]:
    """Makes a JSON Schema from the type and the description of each argument."""
    properties = {name: {"type": kind, "description": text} for name, (kind, text) in arguments.items()}
    return {"type": "object", "properties": properties, "required": [required], "additionalProperties": False}


def _status_text(state: State, exit_code: int | None) -> str:
    if state is State.EXITED:
        return f"exited with code {exit_code}"
    return "killed" if state is State.KILLED else "running"


def _dropped_metadata(output: Taken) -> dict[str, Any]:
    return {"droppedBytes": output.dropped_bytes} if output.dropped_bytes else {}


async def _is_cancelled() -> bool:
    """Tells whether the task has been cancelled, which shows only when it waits."""
    try:
        await asyncio.sleep(0)
    except asyncio.CancelledError:
        return True
    return False


async def _in_own_thread(work: Callable[[], T]) -> T:
    """Like asyncio.to_thread, but a long wait takes no thread from the shared pool."""
    own_thread = ThreadPoolExecutor(max_workers=1)
    try:
        return await asyncio.wrap_future(own_thread.submit(work))
    finally:
        own_thread.shutdown(wait=False)
