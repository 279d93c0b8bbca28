"""Tools, their results, and the checking of their arguments."""

from __future__ import annotations

from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field
from typing import Any

# The Python types for each type of JSON Schema.
_PYTHON_TYPES: dict[str, tuple[type, ...]] = {
    "string": (str,),
    "number": (int, float),
    "boolean": (bool,),
}


class ToolError(Exception):
    """A call is refused. Tool.execute turns this into the result "TOOL: message" for the model."""


@dataclass
class ToolResult:
    """The outcome of a call: text for the model, and metadata for the host."""

    output: str
    is_error: bool = False
    metadata: dict[str, Any] | None = None


@dataclass
class Tool:
    """Something that a model can call."""

    name: str
    description: str
    input_schema: dict[str, Any]
    hints: dict[str, bool]
    run: Callable[[dict[str, Any]], Awaitable[ToolResult]] = field(repr=False)
    source: str = "builtin"
    error_metadata: dict[str, Any] = field(default_factory=dict)  # the metadata of a call that is refused

    async def execute(self, args: dict[str, Any] | None = None, ctx: object = None) -> ToolResult:
        """Runs the tool. A failure is a result with is_error, not an exception."""
        try:
            return await self.run(self._checked(args or {}))
        except (ToolError, OSError, ValueError) as error:
            metadata = dict(self.error_metadata) if self.error_metadata else None
            return ToolResult(f"{self.name}: {error}", is_error=True, metadata=metadata)

    def _checked(self, args: dict[str, Any]) -> dict[str, Any]:
        """Raises ToolError unless the arguments fit the schema. Returns those that are not None."""
        properties = self.input_schema["properties"]
        for name in self.input_schema["required"]:
            if args.get(name) is None:
                raise ToolError(f"{name} is required")
        for name, value in args.items():
            if name not in properties:
                accepted = ", ".join(properties)
                raise ToolError(f'unknown argument "{name}"; accepted: {accepted}')
            expected = properties[name]["type"]
            # Not isinstance, which would take True for a number.
            if value is not None and type(value) not in _PYTHON_TYPES[expected]:
                raise ToolError(f"{name} must be a {expected}")
        return {name: value for name, value in args.items() if value is not None}
