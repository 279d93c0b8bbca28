"""Finding and stopping the processes of jobs.

Most of a job's processes are in its process group, and one signal reaches them all.
An escapee is a process that has left the group, as a daemon does. Escapees are found
by looking through /proc, so only on Linux, and are signalled one by one.
"""

from __future__ import annotations

import os
import signal
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

_POLL_SECONDS = 0.005

# How long to wait after SIGKILL, before giving up on a process.
_KILL_WAIT_SECONDS = 0.5

# This signal does nothing, but it can only be sent to a process that exists.
_NULL_SIGNAL = 0

# The positions in /proc/PID/stat, counted from the field after the program's name.
_STAT_STATE = 0
_STAT_GROUP = 2
_STAT_SESSION = 3
_STAT_THREADS = 17


def _has_procfs() -> bool:
    """Tells whether there is a /proc that uses our process ids. One of another pid namespace does not."""
    try:
        return os.readlink("/proc/self") == str(os.getpid())
    except OSError:
        return False


HAS_PROCFS = _has_procfs()


class Process(NamedTuple):
    pid: int
    group: int
    session: int


def stop(groups: set[int], is_member: Callable[[Process], bool], grace_seconds: float) -> None:
    """Ends the process groups, and every process that is_member accepts.

    The caller must be sure that the groups are those of its own jobs.
    """
    targets = _Targets(groups, is_member)
    # A suspended process acts on SIGTERM only after SIGCONT.
    all_gone = targets.signal_and_wait((signal.SIGTERM, signal.SIGCONT), grace_seconds)
    if not all_gone:
        targets.signal_and_wait((signal.SIGKILL,), _KILL_WAIT_SECONDS)


class _Targets:
    """The processes that one stop has to end."""

    def __init__(self, groups: set[int], is_member: Callable[[Process], bool]) -> None:
        self._groups = groups
        self._is_member = is_member
        self._last_seen: set[int] = set()  # the pids that the latest look through /proc found

    def signal_and_wait(self, signals: Sequence[int], seconds: float) -> bool:
        """Sends the signals, and tells whether all processes were gone in time."""
        for group in self._groups:
            for sig in signals:
                _send(group, sig, group=True)

        deadline = time.monotonic() + seconds
        signalled: set[int] = set()
        while True:
            # One look can miss a process that forks and exits meanwhile, so it takes two to find none.
            remaining = self._look() or self._look()
            if not remaining:
                return True
            if time.monotonic() >= deadline:
                return False
            # A process that handles SIGTERM may start others to clean up. So new
            # processes are left alone until those that were signalled are gone.
            if signalled.isdisjoint(self._last_seen):
                signalled = {process.pid for process in remaining}
                self._signal_escapees(remaining, signals)
            time.sleep(_POLL_SECONDS)

    def _signal_escapees(self, processes: list[Process], signals: Sequence[int]) -> None:
        for process in processes:
            if process.group not in self._groups:
                for sig in signals:
                    _send(process.pid, sig)

    def _look(self) -> list[Process]:
        """Returns the processes that remain."""
        # Forget the empty groups, because an unrelated process may be given their ids.
        self._groups = {group for group in self._groups if _send(group, _NULL_SIGNAL, group=True)}
        if not HAS_PROCFS:
            # The members cannot be listed, so each group's leader stands for them.
            return [Process(pid=group, group=group, session=group) for group in self._groups]
        found = [process for process in _living() if self._includes(process)]
        self._last_seen = {process.pid for process in found}
        return found

    def _includes(self, process: Process) -> bool:
        if process.group in self._groups:
            return True
        # A process that is exiting no longer shows its environment, so is_member would miss it.
        if process.pid in self._last_seen:
            return True
        return self._is_member(process)


def exists(pid: int) -> bool:
    """Tells whether a process that we may signal has this id."""
    return _send(pid, _NULL_SIGNAL)


def _send(pid: int, sig: int, *, group: bool = False) -> bool:
    """Signals a process or a group, and tells whether that worked. All of this module's signals go through here."""
    # kill(2) takes 0 for the caller's own group, and -1 for every process. 1 is init.
    if pid <= 1:
        return False
    if pid in (os.getpid(), os.getpgrp()):
        return False
    try:
        os.kill(-pid if group else pid, sig)
    except OSError:
        return False
    return True


def _living() -> Iterator[Process]:
    for name in os.listdir("/proc"):
        if not name.isdigit():
            continue
        with suppress(OSError, IndexError):  # the process has gone since the listing
            stat = Path("/proc", name, "stat").read_bytes()
            # The program's name is in parentheses, and may itself hold spaces and parentheses.
            _, _, after_name = stat.rpartition(b")")
            fields = after_name.split()
            if _is_alive(fields):
                yield Process(pid=int(name), group=int(fields[_STAT_GROUP]), session=int(fields[_STAT_SESSION]))


def _is_alive(stat_fields: list[bytes]) -> bool:
    if stat_fields[_STAT_STATE] != b"Z":
        return True
    # A process shows as a zombie once its first thread has exited. While it has others, it still holds its files.
    return int(stat_fields[_STAT_THREADS]) > 1


def job_number(pid: int, marker: str) -> int | None:
    """Returns the number in the process's environment variable named by marker, or None if it has none."""
    prefix = marker.encode() + b"="
    with suppress(OSError, ValueError):
        environment = Path(f"/proc/{pid}/environ").read_bytes()
        for variable in environment.split(b"\0"):
            if variable.startswith(prefix):
                return int(variable.removeprefix(prefix))
    return None
