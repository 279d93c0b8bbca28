"""One started command."""

from __future__ import annotations

import datetime
import os
import select
import subprocess
import threading
from collections.abc import Callable

from .options import Options
from .output import Output

_PIPE_BYTES = 1 << 16


class Job:
    """A shell in a session of its own. Its lock covers both its state and its output."""

    def __init__(
        self, number: int, command: str, workdir: str, marker: str, options: Options, on_end: Callable[[Job], None]
    ) -> None:
        self.number, self.command, self.options = number, command, options
        self.id = ""
        self.started = datetime.datetime.now(datetime.timezone.utc)
        self.killed = False
        self.exit_code: int | None = None
        self.shell_exited, self.ended = threading.Event(), threading.Event()
        self.lock = threading.RLock()
        self._on_end = on_end
        self._output = Output(options.max_output_bytes)
        self._output_open = True
        self._pipe, write_end = os.pipe()
        try:
            self.shell = subprocess.Popen(
                [*options.shell, command],
                cwd=workdir,
                env=os.environ | options.env | ({} if options.keep_escapees else {marker: str(number)}),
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

    def watch(self) -> None:
        for work in (self._reap, self._copy):
            threading.Thread(target=work, daemon=True).start()

    def _reap(self) -> None:
        self.shell.wait()
        self.shell_exited.set()
        self._end_if_done()

    def _copy(self) -> None:
        poller = select.poll()
        poller.register(self._pipe, select.POLLIN)
        while self._output_open:
            poller.poll()
            with self.lock:
                if self._read() == b"":
                    self._output_open = False
                    os.close(self._pipe)
        self._end_if_done()

    def _read(self) -> bytes | None:
        try:
            data = os.read(self._pipe, _PIPE_BYTES)
        except BlockingIOError:
            return None
        if not self.ended.is_set():
            self._output.write(data)
        return data

    def _end_if_done(self) -> None:
        with self.lock:
            if self.shell_exited.is_set() and not self._output_open and not self.killed:
                self.end()

    def end(self) -> None:
        """Takes in what the pipe holds now, and discards any later output."""
        with self.lock:
            if self.ended.is_set():
                return
            if self._output_open:
                self._read()
            code = self.shell.returncode
            self.exit_code = -1 if code is None or code < 0 else code
            self._on_end(self)
            self.ended.set()

    def claim(self) -> bool:
        """Marks a running job as killed, and tells whether this call did."""
        with self.lock:
            if self.ended.is_set() or self.killed:
                return False
            self.killed = True
            return True

    def take(self) -> tuple[str, int]:
        with self.lock:
            return self._output.take(final=self.ended.is_set())

    def status(self) -> str:
        if not self.ended.is_set():
            return "running"
        return "killed" if self.killed else f"exited with code {self.exit_code}"
