"""Finding and stopping the processes of jobs."""

from __future__ import annotations

import os
import signal
import subprocess
import time
from collections.abc import Callable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

_POLL_SECONDS = 0.005
_KILL_PATIENCE_SECONDS = 0.5

# Runs until its stdin ends, which without a line first means that the host died.
_GUARDIAN = """
trap '' HUP INT TERM
read -r _ && exit
signal_marked() {
    for pid in $(grep -lsF "$marker=" /proc/[0-9]*/environ | cut -d/ -f3); do
        [ "$pid" -gt 1 ] && kill -s "$1" "$pid" && found=yes
    done
}
marker=$1 found=
signal_marked TERM
signal_marked CONT
[ -z "$found" ] || { sleep "$2"; signal_marked KILL; }
"""


def _has_procfs() -> bool:
    with suppress(OSError):
        return os.readlink("/proc/self") == str(os.getpid())
    return False


HAS_PROCFS = _has_procfs()


class Process(NamedTuple):
    pid: int
    group: int
    session: int


def send(pid: int, sig: int, *, group: bool = False) -> bool:
    """The only sender of signals. To kill(2), 0 and -1 mean far more than one job."""
    if pid <= 1 or pid in (os.getpid(), os.getpgrp()):
        return False
    try:
        os.kill(-pid if group else pid, sig)
    except OSError:
        return False
    return True


def living() -> Iterator[Process]:
    for name in filter(str.isdigit, os.listdir("/proc")):
        with suppress(OSError, IndexError):
            stat = Path("/proc", name, "stat").read_bytes().rpartition(b")")[2].split()
            if stat[0] != b"Z" or int(stat[17]) > 1:  # a zombie with threads still holds its files
                yield Process(int(name), int(stat[2]), int(stat[3]))


def marker_of(pid: int, name: str) -> int | None:
    """Returns the number that the process has in the environment variable name."""
    with suppress(OSError, ValueError):
        for variable in Path(f"/proc/{pid}/environ").read_bytes().split(b"\0"):
            if variable.startswith(name.encode() + b"="):
                return int(variable[len(name) + 1 :])
    return None


def stop(groups: set[int], is_member: Callable[[Process], bool], grace_seconds: float) -> None:
    """Ends the groups, which the caller knows to be its own, and what is_member accepts."""
    known: set[int] = set()

    def remaining() -> list[Process]:
        nonlocal groups, known
        groups = {group for group in groups if send(group, 0, group=True)}  # an empty one's id may be reused
        if not HAS_PROCFS:
            return [Process(group, group, group) for group in groups]
        found = [p for p in living() if p.group in groups or p.pid in known or is_member(p)]
        known = {p.pid for p in found}  # one that is exiting no longer shows its environment
        return found

    for signals, patience in (
        ((signal.SIGTERM, signal.SIGCONT), grace_seconds),
        ((signal.SIGKILL,), _KILL_PATIENCE_SECONDS),
    ):
        for group in groups:
            for sig in signals:
                send(group, sig, group=True)
        deadline = time.monotonic() + patience
        signalled: set[int] = set()
        # A process may fork and exit during one look, so "none" takes two.
        while (left := remaining() or remaining()) and time.monotonic() < deadline:
            if not signalled & known:  # a handler's helpers are spared until the handler is done
                signalled = {p.pid for p in left}
                for escapee in (p for p in left if p.group not in groups):
                    for sig in signals:
                        send(escapee.pid, sig)
            time.sleep(_POLL_SECONDS)
        if not left:
            return


def start_guardian(marker: str, grace_seconds: float) -> subprocess.Popen[bytes]:
    """Starts a shell that stops the marked processes if this one dies. It needs /proc."""
    return subprocess.Popen(
        ["/bin/sh", "-c", _GUARDIAN, "guardian", marker, f"{grace_seconds:.3f}"],
        stdin=subprocess.PIPE,
        stdout=subprocess.DEVNULL,
        stderr=subprocess.DEVNULL,
        cwd="/",
        start_new_session=True,
    )
