"""Config in, tools out."""

from __future__ import annotations

from typing import Any

from .options import DEFAULT_SHELLS, Options
from .tools import ShellTools
from .types import Tool, ToolResult

Config = dict[str, Any] | bool | None


def _as_dict(config: Config) -> dict[str, Any]:
    return config if isinstance(config, dict) else {"enabled": config is not False}


def builtin_shell(config: Config = None) -> list[str]:
    """Returns the interpreter and its arguments. RuntimeError if there is none."""
    shell = Options(_as_dict(config)).shell
    if not shell:
        raise RuntimeError(f"no shell found (tried {', '.join(DEFAULT_SHELLS)}); set the shell option or turn bash off")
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
    if options.tools.get("bash") is not False:
        builtin_shell(config)  # a missing shell is better found now than by a model
    return [tool for tool in create_builtin_tools(config) if options.tools.get(tool.name) is not False]


class Toolkit:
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
    return Toolkit(select_builtins(builtins))
