"""A process that stops the jobs if their host dies.

A host that gets SIGKILL cannot clean up. But the system then closes its end of
the guardian's stdin, and the guardian sees that its input has ended.
"""

from __future__ import annotations

import subprocess

# $1 is the name of the environment variable that marks the jobs' processes, and $2 is the
# grace in seconds. A line on stdin makes the script exit. If stdin ends without one, the
# script sends SIGTERM to every marked process, and SIGKILL after the grace.
_SCRIPT = """
trap '' HUP INT TERM
read -r _ && exit
signal_marked() {
    for pid in $(grep -lsF "$marker=" /proc/[0-9]*/environ | cut -d/ -f3); do
        [ "$pid" -gt 1 ] && kill -s "$1" "$pid" && found=yes
    done
}
marker=$1
found=
signal_marked TERM
signal_marked CONT
if [ -n "$found" ]; then
    sleep "$2"
    signal_marked KILL
fi
"""


class Guardian:
    """Guards the processes that have the environment variable named by marker. It needs /proc."""

    def __init__(self, marker: str, grace_seconds: float) -> None:
        self._shell = subprocess.Popen(
            ["/bin/sh", "-c", _SCRIPT, "guardian", marker, f"{grace_seconds:.3f}"],
            stdin=subprocess.PIPE,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
            cwd="/",
            start_new_session=True,  # so that a signal to the host's group does not reach it
        )

    def is_alive(self) -> bool:
        return self._shell.poll() is None

    def dismiss(self) -> None:
        """Makes the guardian exit without stopping anything, and waits for that."""
        self._shell.communicate(b"\n")
