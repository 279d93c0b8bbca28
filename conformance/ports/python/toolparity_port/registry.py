"""The registry through which a host owns its commands."""

from __future__ import annotations

import builtins
import datetime
import secrets
import subprocess
import threading
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass

from . import processes
from .job import Job
from .options import Options
from .types import ToolError

_REMEMBERED_JOBS = 4096


@dataclass(frozen=True)
class BackgroundShellInfo:
    id: str
    command: str
    started: datetime.datetime
    running: bool
    exit_code: int | None
    killed: bool


class BackgroundShells:
    """Holds background jobs. It is thread-safe; kill and close_all block."""

    def __init__(self) -> None:
        self._marker = "TOOLPARITY_JOB_" + secrets.token_hex(8)
        self._lock = threading.Lock()  # may be taken while holding a job's, never the other way round
        self._jobs: dict[str, Job] = {}
        self._active: set[Job] = set()
        self._ended: deque[str] = deque()
        self._commands = self._ids = 0
        self._grace_seconds = 0.0
        self._guardian: subprocess.Popen[bytes] | None = None

    def list(self) -> builtins.list[BackgroundShellInfo]:
        """Returns the jobs, oldest first."""
        with self._lock:
            jobs = [(job, job in self._active) for job in self._jobs.values()]
        return [
            BackgroundShellInfo(job.id, job.command, job.started, running, job.exit_code, job.killed and not running)
            for job, running in jobs
        ]

    def kill(self, job_id: str) -> None:
        """Stops a job, or what an ended one left behind. KeyError on an unknown id."""
        self._stop(self._find(job_id))

    def close_all(self) -> None:
        """Stops, at the same time, all that runs and all that was left behind."""
        with self._lock:
            jobs, last = [*self._active], self._commands
            guardian, self._guardian = self._guardian, None
        self._stop_together(jobs, lambda number: number <= last, self._grace_seconds)
        if guardian is not None:
            guardian.communicate(b"\n")

    def _find(self, job_id: str) -> Job:
        try:
            return self._jobs[job_id]
        except KeyError:
            raise KeyError(f'no background shell "{job_id}"') from None

    def _start(self, command: str, workdir: str, options: Options, background: bool) -> Job:
        with self._lock:
            if background and sum(bool(job.id) for job in self._active) >= options.max_jobs:
                raise ToolError(
                    f"too many background shells: the limit is {options.max_jobs} running at once;"
                    " stop one with kill_shell"
                )
            if processes.HAS_PROCFS and (self._guardian is None or self._guardian.poll() is not None):
                self._guardian = processes.start_guardian(self._marker, options.grace_seconds)
            self._commands += 1
            self._grace_seconds = options.grace_seconds
            job = Job(self._commands, command, workdir, self._marker, options, self._note_end)
            self._active.add(job)
            if background:
                self._ids += 1
                job.id = f"bg{self._ids}"
                self._jobs[job.id] = job
        job.watch()
        return job

    def _note_end(self, job: Job) -> None:
        with self._lock:
            self._active.discard(job)
            if job.id:
                self._ended.append(job.id)
            if len(self._ended) > _REMEMBERED_JOBS:
                del self._jobs[self._ended.popleft()]

    def _stop(self, job: Job) -> bool:
        return self._stop_together([job], lambda number: number == job.number, job.options.grace_seconds)

    def _stop_together(self, jobs: builtins.list[Job], owns: Callable[[int], bool], grace_seconds: float) -> bool:
        claimed = [job for job in jobs if job.claim()]
        if not claimed:
            for job in jobs:
                job.ended.wait()
        # A reaped shell's id is ours only while no other process has it.
        ours = [job for job in claimed if not job.shell_exited.is_set() or not processes.send(job.shell.pid, 0)]
        sessions = {job.shell.pid for job in ours if not job.options.keep_escapees}

        def is_member(process: processes.Process) -> bool:
            if process.session in sessions:
                return True
            number = processes.marker_of(process.pid, self._marker)
            return number is not None and owns(number)

        processes.stop({job.shell.pid for job in ours}, is_member, grace_seconds)
        for job in claimed:
            job.shell_exited.wait(0.1)
            job.end()
        for job in jobs:
            job.ended.wait()  # another stop may be under way
        return bool(claimed)
