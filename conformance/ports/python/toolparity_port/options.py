"""The configuration of a toolkit."""

from __future__ import annotations

import os
import re
import shutil
from typing import Any

from .types import ToolError

DEFAULT_SHELLS = ("sh", "/bin/sh")

_DEFAULT_KILL_GRACE_MS = 2000
_DEFAULT_MAX_OUTPUT_BYTES = 1024 * 1024
_DEFAULT_MAX_JOBS = 1024

# A year in milliseconds. Python's timers overflow on much larger numbers.
_LARGEST_NUMBER = 365 * 24 * 3600 * 1000


def positive_int(value: float | None, default: int) -> int:
    """Returns the value without its fraction, or the default if it is missing or below 1."""
    if value is not None and value >= 1:
        return int(min(value, _LARGEST_NUMBER))
    return default


def _snake_case(name: str) -> str:
    return re.sub("[A-Z]", lambda match: "_" + match[0].lower(), name)


def _default_shell() -> list[str]:
    for name in DEFAULT_SHELLS:
        if shutil.which(name):
            return [name, "-c"]
    return []


class Options:
    """A config with its defaults filled in. The config's keys may be in snake_case or camelCase."""

    def __init__(self, config: dict[str, Any]) -> None:
        given = {_snake_case(key): value for key, value in config.items()}
        self.enabled: bool = given.get("disabled") is not True and given.get("enabled") is not False
        self.tools: dict[str, bool] = given.get("tools") or {}
        self.shell: list[str] = given.get("shell") or _default_shell()  # empty if there is none
        self.base_dir: str = os.path.abspath(given.get("base_dir") or ".")
        self.confine: bool = bool(given.get("confine_to_base_dir"))
        self.grace_seconds = positive_int(given.get("kill_grace_ms"), _DEFAULT_KILL_GRACE_MS) / 1000
        self.max_output_bytes = positive_int(given.get("max_output_bytes"), _DEFAULT_MAX_OUTPUT_BYTES)
        self.max_jobs = positive_int(given.get("max_jobs"), _DEFAULT_MAX_JOBS)
        self.env: dict[str, str] = given.get("env") or {}
        # Whether a stop spares the processes that have left their job's process group.
        self.keep_escapees: bool = bool(given.get("keep_escapees"))

    def leaves_on(self, tool_name: str) -> bool:
        """A tool is on unless the option tools maps its name to False."""
        return self.tools.get(tool_name) is not False

    def resolve_workdir(self, given: str) -> str:
        """Returns the folder that a call's workdir means. Raises ToolError if it is out of bounds."""
        base = os.path.realpath(self.base_dir)
        path = os.path.realpath(os.path.join(self.base_dir, given))
        if self.confine and os.path.commonpath([path, base]) != base:
            raise ToolError(f"{given} resolves outside baseDir {self.base_dir}")
        return path
