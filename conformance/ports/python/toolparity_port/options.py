"""The configuration of a toolkit."""

from __future__ import annotations

import os
import re
import shutil
from typing import Any

from .types import ToolError

DEFAULT_SHELLS = ("sh", "/bin/sh")

_A_YEAR_IN_MS = 365 * 24 * 3600 * 1000


def positive(value: float | None, default: int) -> int:
    """Cuts off a fraction, and keeps the number within what timers can take."""
    return int(min(value, _A_YEAR_IN_MS)) if value is not None and value >= 1 else default


def _default_shell() -> list[str]:
    return next(([name, "-c"] for name in DEFAULT_SHELLS if shutil.which(name)), [])


class Options:
    """Reads a config whose keys are in snake_case or camelCase."""

    def __init__(self, config: dict[str, Any]) -> None:
        given = {re.sub("[A-Z]", lambda match: "_" + match[0].lower(), key): value for key, value in config.items()}
        self.enabled: bool = given.get("disabled") is not True and given.get("enabled") is not False
        self.tools: dict[str, bool] = given.get("tools") or {}
        self.shell: list[str] = given.get("shell") or _default_shell()  # empty if there is none
        self.base_dir: str = os.path.abspath(given.get("base_dir") or ".")
        self.confine: bool = bool(given.get("confine_to_base_dir"))
        self.grace_seconds = positive(given.get("kill_grace_ms"), 2000) / 1000
        self.max_output_bytes = positive(given.get("max_output_bytes"), 1 << 20)
        self.max_jobs = positive(given.get("max_jobs"), 1024)
        self.env: dict[str, str] = given.get("env") or {}
        self.keep_escapees: bool = bool(given.get("keep_escapees"))

    def workdir(self, given: str) -> str:
        path, base = os.path.realpath(os.path.join(self.base_dir, given)), os.path.realpath(self.base_dir)
        if self.confine and os.path.commonpath([path, base]) != base:
            raise ToolError(f"{given} resolves outside baseDir {self.base_dir}")
        return path
