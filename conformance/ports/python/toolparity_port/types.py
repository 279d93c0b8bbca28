"""Tools, their results, and the checking of their arguments."""

from __future__ import annotations

from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field
from typing import Any

_TYPES: dict[str, tuple[type, ...]] = {"string": (str,), "number": (int, float), "boolean": (bool,)}


class ToolError(Exception):
    """A failure that a tool reports behind its name."""


@dataclass
class ToolResult:
    output: str
    is_error: bool = False
    metadata: dict[str, Any] | None = None


@dataclass
class Tool:
    name: str
    description: str
    input_schema: dict[str, Any]
    hints: dict[str, bool]
    run: Callable[[dict[str, Any]], Awaitable[ToolResult]] = field(repr=False)
    source: str = "builtin"
    error_metadata: dict[str, Any] = field(default_factory=dict)  # of a call that is refused

    async def execute(self, args: dict[str, Any] | None = None, ctx: object = None) -> ToolResult:
        """Runs the tool. A failure is a result with is_error, not an exception."""
        try:
            return await self.run(self._checked(args or {}))
        except (ToolError, OSError, ValueError) as error:
            return ToolResult(f"{self.name}: {error}", is_error=True, metadata=dict(self.error_metadata) or None)

    def _checked(self, args: dict[str, Any]) -> dict[str, Any]:
        properties = self.input_schema["properties"]
        for name in self.input_schema["required"]:
            if args.get(name) is None:
                raise ToolError(f"{name} is required")
        for name, value in args.items():
            if name not in properties:
                raise ToolError(f'unknown argument "{name}"; accepted: {", ".join(properties)}')
            if value is not None and type(value) not in _TYPES[properties[name]["type"]]:
                raise ToolError(f"{name} must be a {properties[name]['type']}")
        return {name: value for name, value in args.items() if value is not None}
