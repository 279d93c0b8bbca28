"""One started command."""

from __future__ import annotations

import datetime
import enum
import os
import select
import subprocess
import threading
from collections.abc import Callable

from .options import Options
from .output import Output, Taken

_READ_BYTES = 64 * 1024  # what a pipe holds by default

_NO_EXIT_CODE = -1  # for a shell that a signal ended, or that has not exited


class State(enum.Enum):
    """How far a job is. The values are those of "status" in the metadata of bash_output."""

    RUNNING = "running"
    KILLED = "killed"
    EXITED = "exited"


class Job:
    """A command's shell, which leads a session and a process group of its own.

    One thread waits for the shell to exit, and another collects the output. The job
    ends by itself when both are done, so a child that holds the output open keeps it
    running. A job that is marked as killed is ended by whoever marked it.
    """

    def __init__(
        self,
        command: str,
        *,
        number: int,
        workdir: str,
        marker: str,
        options: Options,
        on_end: Callable[[Job], None],
    ) -> None:
        """Starts the shell, with the environment variable named by marker set to number. Call watch next."""
        self.command = command
        self.number = number
        self.options = options
        self.id = ""  # the registry gives a background job one, such as "bg1"
        self.started = datetime.datetime.now(datetime.timezone.utc)
        self.shell_exited = threading.Event()
        self.ended = threading.Event()
        self._on_end = on_end

        self._lock = threading.RLock()  # for changes to the next four, and to ended
        self.killed = False
        self.exit_code: int | None = None
        self._output = Output(options.max_output_bytes)
        self._output_open = True

        environment = os.environ | options.env
        if not options.keep_escapees:
            environment[marker] = str(number)

        self._pipe, write_end = os.pipe()
        try:
            self.shell = subprocess.Popen(
                [*options.shell, command],
                cwd=workdir,
                env=environment,
                stdin=subprocess.DEVNULL,
                stdout=write_end,
                stderr=write_end,
                start_new_session=True,
            )
        except BaseException:
            os.close(self._pipe)
            raise
        finally:
            os.close(write_end)
        os.set_blocking(self._pipe, False)

    @property
    def is_background(self) -> bool:
        return self.id != ""

    @property
    def state(self) -> State:
        if not self.ended.is_set():
            return State.RUNNING
        return State.KILLED if self.killed else State.EXITED

    def watch(self) -> None:
        """Starts the job's two threads."""
        threading.Thread(target=self._wait_for_shell, daemon=True).start()
        threading.Thread(target=self._collect_output, daemon=True).start()

    def take_output(self) -> tuple[Taken, State]:
        """Returns the unread output, and the state at that same moment."""
        with self._lock:
            state = self.state
            return self._output.take(final=state is not State.RUNNING), state

    def mark_killed(self) -> bool:
        """Returns False if the job has ended or is marked already. Otherwise the caller must stop and end it."""
        with self._lock:
            if self.ended.is_set() or self.killed:
                return False
            self.killed = True
            return True

    def end(self) -> None:
        """Counts the job as over. It keeps what the pipe holds by now, and discards any later output."""
        with self._lock:
            if self.ended.is_set():
                return
            if self._output_open:
                self._read_pipe()
            code = self.shell.returncode  # negative after a signal
            self.exit_code = _NO_EXIT_CODE if code is None or code < 0 else code
            self._on_end(self)
            self.ended.set()

    def _wait_for_shell(self) -> None:
        self.shell.wait()
        self.shell_exited.set()
        self._end_if_done()

    def _collect_output(self) -> None:
        # The thread waits without the lock and reads with it. So end never misses
        # bytes that have left the pipe but are not yet in the buffer.
        poller = select.poll()
        poller.register(self._pipe, select.POLLIN)
        while self._output_open:
            poller.poll()
            with self._lock:
                still_open = self._read_pipe()
                if not still_open:
                    self._output_open = False
                    os.close(self._pipe)
        self._end_if_done()

    def _read_pipe(self) -> bool:
        """Reads once, without waiting. Returns False when the pipe is empty and nobody can write to it."""
        try:
            data = os.read(self._pipe, _READ_BYTES)
        except BlockingIOError:
            return True
        if not self.ended.is_set():
            self._output.write(data)
        return data != b""

    def _end_if_done(self) -> None:
        with self._lock:
            if self.killed:
                return  # the stop ends the job, once all its processes are gone
            if self.shell_exited.is_set() and not self._output_open:
                self.end()
