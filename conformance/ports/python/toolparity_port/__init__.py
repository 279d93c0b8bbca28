"""A small port of bash, bash_output and kill_shell, with toolnexus's API for them.

    shells = BackgroundShells()
    toolkit = await create_toolkit(builtins={"background": shells})
    result = await toolkit.execute("bash", {"command": "make", "run_in_background": True})
    shells.close_all()

A call passes through the modules in this order:

toolkit      builds the tools from a config, which options reads
types        checks the call's arguments against the tool's schema
tools        does the tool's work, and writes its result
registry     starts the command as a job, and keeps track of it
job          runs the shell, and collects what it prints in a buffer from output
processes    finds and signals a job's processes when it is stopped

If the host dies without stopping its jobs, a process started by guardian stops them.
"""

from .registry import BackgroundShellInfo, BackgroundShells
from .toolkit import Toolkit, builtin_shell, create_builtin_tools, create_toolkit, select_builtins
from .types import Tool, ToolResult

__version__ = "1"

# The options that this port takes, by the names of their capabilities. The driver declares them.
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
