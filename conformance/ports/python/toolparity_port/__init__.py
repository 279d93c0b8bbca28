"""A small port of bash, bash_output and kill_shell, with toolnexus's API for them."""

from .registry import BackgroundShellInfo, BackgroundShells
from .toolkit import Toolkit, builtin_shell, create_builtin_tools, create_toolkit, select_builtins
from .types import Tool, ToolResult

__version__ = "1"

CAPABILITIES = ("shell", "baseDir", "confineToBaseDir", "maxOutputBytes", "maxJobs", "env", "keepEscapees")

__all__ = [
    "CAPABILITIES",
    "BackgroundShellInfo",
    "BackgroundShells",
    "Tool",
    "ToolResult",
    "Toolkit",
    "builtin_shell",
    "create_builtin_tools",
    "create_toolkit",
    "select_builtins",
]
