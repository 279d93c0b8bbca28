"""The registry, which starts and stops jobs and keeps track of them.

It numbers its jobs, those in the foreground too. A job's shell gets that number in an
environment variable, the marker, and its children inherit it. So a stop can recognise
a job's processes even after they have left its process group and its session.
"""

from __future__ import annotations

import builtins
import datetime
import secrets
import threading
from collections import deque
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from . import processes
from .guardian import Guardian
from .job import Job
from .options import Options
from .types import ToolError

# How many ended background jobs can still be read and listed.
_REMEMBERED_JOBS = 4096

# How long a stop waits for the exit code of a shell that it has ended.
_EXIT_CODE_WAIT_SECONDS = 0.1


@dataclass(frozen=True)
class BackgroundShellInfo:
    """A background job at one moment. The exit code is None while it runs, and -1 after a signal."""

    id: str
    command: str
    started: datetime.datetime
    running: bool
    exit_code: int | None
    killed: bool


class BackgroundShells:
    """Holds background jobs. It is thread-safe; kill and close_all block.

    The tools of this package also use _start, _find and _stop, which are not for hosts.
    """

    def __init__(self) -> None:
        # The name is random, so that no two registries take each other's processes for their own.
        self._marker = "TOOLPARITY_JOB_" + secrets.token_hex(8)

        # A job takes this lock while it holds its own. So never take a job's lock while holding this one.
        self._lock = threading.Lock()
        self._running: set[Job] = set()  # in the foreground too
        self._background: dict[str, Job] = {}  # by id, running or ended
        self._ended_ids: deque[str] = deque()  # in the order in which they ended
        self._jobs_started = 0
        self._background_jobs_started = 0
        self._latest_grace_seconds = 0.0  # that of the newest job
        self._guardian: Guardian | None = None

    # Within this class, "list" means this method, so the type is spelt "builtins.list".
    def list(self) -> builtins.list[BackgroundShellInfo]:
        """Returns the jobs, oldest first."""
        with self._lock:
            return [_info(job, running=job in self._running) for job in self._background.values()]

    def kill(self, job_id: str) -> None:
        """Stops a job, or the processes that an ended one left behind. Raises KeyError for an unknown id."""
        self._stop(self._find(job_id))

    def close_all(self) -> None:
        """Stops every running job and all that ended jobs left behind, at the same time."""
        with self._lock:
            jobs = [*self._running]
            newest = self._jobs_started  # a job that starts during this call is left alone
            guardian = self._guardian
            self._guardian = None
        self._stop_together(jobs, lambda number: number <= newest, self._latest_grace_seconds)
        if guardian is not None:
            guardian.dismiss()

    def _find(self, job_id: str) -> Job:
        try:
            return self._background[job_id]
        except KeyError:
            raise KeyError(f'no background shell "{job_id}"') from None

    def _start(self, command: str, workdir: str, options: Options, *, background: bool) -> Job:
        with self._lock:
            if background:
                self._check_job_limit(options.max_jobs)
            self._ensure_guardian(options.grace_seconds)
            self._jobs_started += 1
            self._latest_grace_seconds = options.grace_seconds
            job = Job(
                command,
                number=self._jobs_started,
                workdir=workdir,
                marker=self._marker,
                options=options,
                on_end=self._record_end,
            )
            self._running.add(job)
            if background:
                self._background_jobs_started += 1
                job.id = f"bg{self._background_jobs_started}"
                self._background[job.id] = job
        job.watch()
        return job

    def _check_job_limit(self, limit: int) -> None:
        running = sum(1 for job in self._running if job.is_background)
        if running >= limit:
            raise ToolError(
                f"too many background shells: the limit is {limit} running at once; stop one with kill_shell"
            )

    def _ensure_guardian(self, grace_seconds: float) -> None:
        if not processes.HAS_PROCFS:
            return  # a guardian could not find the jobs
        if self._guardian is None or not self._guardian.is_alive():
            self._guardian = Guardian(self._marker, grace_seconds)

    def _record_end(self, job: Job) -> None:
        with self._lock:
            self._running.discard(job)
            if job.is_background:
                self._ended_ids.append(job.id)
            if len(self._ended_ids) > _REMEMBERED_JOBS:
                oldest = self._ended_ids.popleft()
                del self._background[oldest]

    def _stop(self, job: Job) -> bool:
        """Stops one job, and tells whether it was this call that ended it."""
        return self._stop_together([job], lambda number: number == job.number, job.options.grace_seconds)

    def _stop_together(self, jobs: Sequence[Job], stops_number: Callable[[int], bool], grace_seconds: float) -> bool:
        """Stops the jobs, and every process whose marker holds a number that stops_number accepts.

        Returns once all the jobs have ended, and tells whether this call ended any of them.
        """
        # Each of the other jobs has ended, or another thread is stopping it.
        killed_here = []
        for job in jobs:
            if job.mark_killed():
                killed_here.append(job)
        if not killed_here:
            _wait_until_ended(jobs)  # so that no process gets SIGTERM from two stops

        self._stop_processes(killed_here, stops_number, grace_seconds)
        for job in killed_here:
            job.shell_exited.wait(_EXIT_CODE_WAIT_SECONDS)
            job.end()
        _wait_until_ended(jobs)
        return bool(killed_here)

    def _stop_processes(self, jobs: Sequence[Job], stops_number: Callable[[int], bool], grace_seconds: float) -> None:
        # A shell's pid is also the id of its job's process group and session.
        safe_to_signal = [job for job in jobs if not _pid_was_reused(job)]
        groups = {job.shell.pid for job in safe_to_signal}
        sessions = {job.shell.pid for job in safe_to_signal if not job.options.keep_escapees}

        def is_member(process: processes.Process) -> bool:
            if process.session in sessions:
                return True
            number = processes.job_number(process.pid, self._marker)
            return number is not None and stops_number(number)

        processes.stop(groups, is_member, grace_seconds)


def _pid_was_reused(job: Job) -> bool:
    """Once the shell has exited, any process that has its pid is an unrelated one."""
    return job.shell_exited.is_set() and processes.exists(job.shell.pid)


def _wait_until_ended(jobs: Sequence[Job]) -> None:
    for job in jobs:
        job.ended.wait()


def _info(job: Job, *, running: bool) -> BackgroundShellInfo:
    return BackgroundShellInfo(
        id=job.id,
        command=job.command,
        started=job.started,
        running=running,
        exit_code=job.exit_code,
        killed=job.killed and not running,  # a job that is being stopped still counts as running
    )
