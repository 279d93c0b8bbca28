"""Building tools from a config."""

from __future__ import annotations

from typing import Any

from .options import DEFAULT_SHELLS, Options
from .tools import ShellTools
from .types import Tool, ToolResult

# The options by name. True or None means the defaults, and False means no tools.
Config = dict[str, Any] | bool | None


def _as_dict(config: Config) -> dict[str, Any]:
    if isinstance(config, dict):
        return config
    return {"enabled": config is not False}


def builtin_shell(config: Config = None) -> list[str]:
    """Returns the interpreter and its arguments. Raises RuntimeError if there is none."""
    shell = Options(_as_dict(config)).shell
    if not shell:
        tried = ", ".join(DEFAULT_SHELLS)
        raise RuntimeError(f"no shell found (tried {tried}); set the shell option or turn bash off")
    return shell


def create_builtin_tools(config: Config = None) -> list[Tool]:
    """Returns every tool, whatever the config switches off."""
    given = _as_dict(config)
    return ShellTools(Options(given), given.get("background")).tools()


def select_builtins(config: Config = None) -> list[Tool]:
    """Returns the tools that the config leaves on."""
    options = Options(_as_dict(config))
    if not options.enabled:
        return []
    if options.leaves_on("bash"):
        builtin_shell(config)  # raises without a shell, so that the host finds out before a model does
    return [tool for tool in create_builtin_tools(config) if options.leaves_on(tool.name)]


class Toolkit:
    """A set of tools that can be called by name."""

    def __init__(self, tools: list[Tool]) -> None:
        self._tools = {tool.name: tool for tool in tools}

    def tools(self) -> list[Tool]:
        return list(self._tools.values())

    def get(self, name: str) -> Tool | None:
        return self._tools.get(name)

    async def execute(self, name: str, args: dict[str, Any] | None = None, ctx: object = None) -> ToolResult:
        if name not in self._tools:
            return ToolResult(f'unknown tool "{name}"', is_error=True)
        return await self._tools[name].execute(args, ctx)


async def create_toolkit(builtins: Config = None) -> Toolkit:
    """Returns a toolkit of the tools that the config leaves on."""
    return Toolkit(select_builtins(builtins))
