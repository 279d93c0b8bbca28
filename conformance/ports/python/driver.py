"""A toolparity driver for Python: it lets the suite call a port through stdin and stdout.

python3 driver.py                        the small port beside this file
python3 driver.py --toolnexus            the installed toolnexus package
python3 driver.py --toolnexus PATH       a working copy of it

Server speaks JSON-RPC, and hands each request to a method of Host, which calls
the port. To drive a port of your own, change load_port and Host. Pass results on
unchanged: if the driver corrects one, the suite tests the driver instead of the port.
"""

from __future__ import annotations

import argparse
import asyncio
import dataclasses
import datetime
import importlib
import importlib.metadata
import json
import os
import re
import sys
import threading
from collections.abc import Awaitable, Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from types import ModuleType
from typing import Any, BinaryIO

Json = dict[str, Any]
Method = Callable[[Json], Awaitable[Json]]

PROTOCOL_VERSION = 1

# The codes of JSON-RPC errors.
PARSE_ERROR = -32700
INVALID_REQUEST = -32600
UNKNOWN_METHOD = -32601
INVALID_PARAMS = -32602
FAILED = -32000
CANCELLED = -32800

# Stands in for a request whose id could not be read. The reply to it has the id null.
UNREADABLE_REQUEST: Json = {"id": None}

# How long calls may go on after the input has ended.
LAST_CALLS_SECONDS = 0.5

# The default pool is so small that a few blocked calls would hold up all others.
WORKER_THREADS = 256

STDIN = 0
STDOUT = 1
STDERR = 2


class Host:
    """Uses a port as an application would. Each async method answers one method of the protocol."""

    def __init__(self, port: ModuleType, version: str) -> None:
        self.port = port
        self.version = version
        # Older releases of toolnexus do not have this function.
        builtins_module = sys.modules[port.select_builtins.__module__]
        self.builtin_shell = getattr(builtins_module, "builtin_shell", None)

        # These are set by open.
        self.config: Json = {}
        self.toolkit: Any = None
        self.tools: dict[str, Any] = {}
        self.registry: Any = None

    async def hello(self, _: Json) -> Json:
        return {
            "protocol": PROTOCOL_VERSION,
            "name": self.port.__name__.replace("_port", "") + "-python",
            "version": self.version,
            "capabilities": self.capabilities(),
        }

    def capabilities(self) -> list[str]:
        """Works out what the loaded port can do. A driver for a single port can return a fixed list."""
        optional_tools_on = {"notebookEdit": True, "webSearch": fake_search_provider({})}
        tool_names = [tool.name for tool in self.port.select_builtins(optional_tools_on)]
        found = [*tool_names, *getattr(self.port, "CAPABILITIES", ()), "cancelledCall"]
        if self.builtin_shell:
            found += ["shell", "toolkitShell", "baseDir", "confineToBaseDir"]
        if hasattr(self.port, "define_tool"):
            found.append("hostTools")
        if hasattr(self.port.Toolkit, "to_openai"):
            found.append("providerShapes")
        if hasattr(self.port, "BackgroundShells"):
            found += ["background", "killGraceMs", "hints"]
            if "grep" in tool_names:
                # toolnexus gained these in the same release as background shells.
                found += ["grepContext", "fileChanges", "truncation"]
        return list(dict.fromkeys(found))  # without duplicates, in the same order

    async def open(self, params: Json) -> Json:
        # JSON cannot carry objects of the port, so the config only describes them.
        config = dict(params["config"])
        wants_background = config.pop("background", False)
        if wants_background:
            self.registry = self.port.BackgroundShells()
            config["background"] = self.registry
        if "webSearch" in config:
            config["webSearch"] = fake_search_provider(config["webSearch"])
        host_tools = [self.host_tool(described) for described in config.pop("hostTools", [])]

        # Only a port with the capability hostTools takes extra_tools.
        extras = {"extra_tools": host_tools} if host_tools else {}
        self.toolkit = await self.port.create_toolkit(builtins=config, **extras)
        self.config = config
        self.tools = {tool.name: tool for tool in self.toolkit.tools()}
        return {}

    def host_tool(self, described: Json) -> Any:
        """Makes a tool of the host's own, which always gives the same output."""
        return self.port.define_tool(
            lambda **_: described["output"],
            name=described["name"],
            description="The host's own.",
        )

    async def list_tools(self, _: Json) -> Json:
        self.require_toolkit()
        return {
            "shell": self.shell(),
            "tools": [describe_tool(tool) for tool in self.tools.values()],
        }

    def shell(self) -> Any:
        """Returns the interpreter of bash and its arguments, or None if the port has none to report."""
        bash = self.tools.get("bash")
        if bash is None or bash.source != "builtin":
            return None
        if self.builtin_shell is None:
            return None
        return self.builtin_shell(self.config)

    async def shapes(self, _: Json) -> Json:
        toolkit = self.require_toolkit()
        return {
            "openai": toolkit.to_openai(),
            "anthropic": toolkit.to_anthropic(),
            "gemini": toolkit.to_gemini(),
        }

    async def call(self, params: Json) -> Json:
        name = params["name"]
        if name not in self.tools:
            raise RuntimeError(f"no tool {name}")
        context = None
        if "answer" in params:
            context = self.port.ToolContext(answer=self.port.Answer(**params["answer"]))
        if params.get("cancelled"):
            cancel_current_task()
        result = await self.tools[name].execute(params["arguments"], context)
        return to_json(result)

    async def list_shells(self, _: Json) -> Json:
        return {"shells": [describe_shell(info) for info in self.require_registry().list()]}

    async def kill(self, params: Json) -> Json:
        await asyncio.to_thread(self.require_registry().kill, params["id"])
        return {}

    async def close_all(self, _: Json) -> Json:
        await asyncio.to_thread(self.require_registry().close_all)
        return {}

    async def close(self, _: Json) -> Json:
        if self.registry is not None:
            await self.close_all({})
        self.toolkit = None
        self.tools = {}
        self.registry = None
        return {}

    def require_toolkit(self) -> Any:
        if self.toolkit is None:
            raise RuntimeError("no toolkit is open; send open first")
        return self.toolkit

    def require_registry(self) -> Any:
        if self.registry is None:
            raise RuntimeError("no toolkit is open with background")
        return self.registry


def fake_search_provider(described: Json) -> Callable[[str, int], list[Json]]:
    """Makes the provider that the option webSearch describes."""

    def search(query: str, limit: int) -> list[Json]:
        if "error" in described:
            raise RuntimeError(described["error"])
        hits = []
        for hit in described.get("results", []):
            title = hit["title"].replace("{limit}", str(limit)).replace("{query}", query)
            hits.append(hit | {"title": title})
        return hits

    return search


def cancel_current_task() -> None:
    """Makes the caller's next wait raise CancelledError."""
    task = asyncio.current_task()
    if task is not None:
        task.cancel()


def describe_tool(tool: Any) -> Json:
    hints = to_json(getattr(tool, "hints", None) or {})
    return {
        "name": tool.name,
        "description": tool.description,
        "inputSchema": tool.input_schema,
        "source": tool.source,
        "hints": {name: bool(value) for name, value in hints.items()},
    }


def describe_shell(info: Any) -> Json:
    shell = to_json(info)
    started = shell["started"]
    if isinstance(started, int | float):
        started = datetime.datetime.fromtimestamp(started, datetime.timezone.utc)
    return shell | {"started": started.isoformat()}


def to_json(value: Any) -> Json:
    """Returns the fields of a dataclass or a dict, with their names in the protocol's camelCase."""
    fields = value if isinstance(value, dict) else dataclasses.asdict(value)
    return {camel_case(name): field for name, field in fields.items()}


def camel_case(name: str) -> str:
    return re.sub(r"_(.)", lambda match: match[1].upper(), name)


class Server:
    """Speaks JSON-RPC 2.0, one message a line. Each request runs as a task of its own."""

    def __init__(self, host: Host, replies: BinaryIO) -> None:
        self.host = host
        self.replies = replies
        self.running: dict[asyncio.Task[None], Json] = {}  # each task, with its request
        self.methods: dict[str, Method] = {
            "hello": host.hello,
            "open": host.open,
            "tools": host.list_tools,
            "shapes": host.shapes,
            "call": host.call,
            "cancel": self.cancel,
            "list": host.list_shells,
            "kill": host.kill,
            "closeAll": host.close_all,
            "close": host.close,
        }

    async def serve(self, requests: BinaryIO) -> None:
        """Answers requests until the input ends, and then closes the toolkit."""
        asyncio.get_running_loop().set_default_executor(ThreadPoolExecutor(WORKER_THREADS))
        lines = read_in_background(requests)
        while line := await lines.get():
            if line.strip():
                await self.start(line)

        if self.running:
            await asyncio.wait(self.running, timeout=LAST_CALLS_SECONDS)
        for task in self.running:
            task.cancel()
        await self.host.close({})

    async def start(self, line: bytes) -> None:
        """Starts a task that answers the request on this line."""
        try:
            request = json.loads(line)
        except ValueError as error:
            self.send_error(UNREADABLE_REQUEST, PARSE_ERROR, f"not JSON: {error}")
            return
        if not is_request(request):
            self.send_error(UNREADABLE_REQUEST, INVALID_REQUEST, "not a JSON-RPC 2.0 request")
            return
        task = asyncio.create_task(self.answer(request))
        self.running[task] = request
        task.add_done_callback(self.running.pop)
        # Let the task begin. If it were cancelled before that, it would never reply.
        await asyncio.sleep(0)

    async def answer(self, request: Json) -> None:
        method = self.methods.get(request["method"])
        if method is None:
            self.send_error(request, UNKNOWN_METHOD, f"unknown method {request['method']}")
            return
        params = request.get("params", {})
        if not isinstance(params, dict):
            self.send_error(request, INVALID_PARAMS, "params must be an object")
            return
        try:
            result = await method(params)
            self.send(request, {"result": result})
        except asyncio.CancelledError:
            self.send_error(request, CANCELLED, "the call raised CancelledError")
        except Exception as error:
            self.send_error(request, FAILED, message_of(error))

    async def cancel(self, params: Json) -> Json:
        for task, request in self.running.items():
            if not is_notification(request) and request["id"] == params.get("id"):
                task.cancel()
        return {}

    def send_error(self, request: Json, code: int, message: str) -> None:
        self.send(request, {"error": {"code": code, "message": message}})

    def send(self, request: Json, outcome: Json) -> None:
        if is_notification(request):
            return
        reply = {"jsonrpc": "2.0", "id": request["id"], **outcome}
        self.replies.write(json.dumps(reply).encode() + b"\n")
        self.replies.flush()


def read_in_background(stream: BinaryIO) -> asyncio.Queue[bytes]:
    """Returns a queue that gets each line of the stream, and b"" at its end."""
    loop = asyncio.get_running_loop()
    lines: asyncio.Queue[bytes] = asyncio.Queue()

    def read() -> None:
        for line in stream:
            loop.call_soon_threadsafe(lines.put_nowait, line)
        loop.call_soon_threadsafe(lines.put_nowait, b"")

    threading.Thread(target=read, daemon=True).start()
    return lines


def is_request(value: Any) -> bool:
    if not isinstance(value, dict) or value.get("jsonrpc") != "2.0":
        return False
    has_method = isinstance(value.get("method"), str)
    has_invalid_id = isinstance(value.get("id"), bool | list | dict)
    return has_method and not has_invalid_id


def is_notification(request: Json) -> bool:
    """A notification is a request without an id. It gets no reply, and cannot be cancelled."""
    return "id" not in request


def message_of(error: Exception) -> str:
    if len(error.args) == 1:
        return str(error.args[0])  # str(error) would put a KeyError's message in quotes
    return str(error)


def take_stdio() -> tuple[BinaryIO, BinaryIO]:
    """Returns the streams of requests and replies, moved to where the port and its commands cannot reach them."""
    requests = os.fdopen(os.dup(STDIN), "rb")
    replies = os.fdopen(os.dup(STDOUT), "wb")

    # Stdin becomes a pipe that never ends, as a real host's may be. With /dev/null,
    # the suite could not notice a port that lets its commands inherit stdin.
    read_end, _write_end_left_open = os.pipe()
    os.dup2(read_end, STDIN)

    # Whatever the port prints goes to the log.
    os.dup2(STDERR, STDOUT)
    return requests, replies


def load_port(toolnexus: str | None) -> tuple[ModuleType, str]:
    """Returns the port that the value of --toolnexus asks for, and its version."""
    if toolnexus is None:  # without the flag
        port = importlib.import_module("toolparity_port")
        return port, port.__version__
    if toolnexus == "":  # the flag without a path
        return importlib.import_module("toolnexus"), importlib.metadata.version("toolnexus")
    return load_working_copy(Path(toolnexus)), "working copy"


def load_working_copy(root: Path) -> ModuleType:
    for folder in (root, root / "src", root / "python" / "src"):
        if (folder / "toolnexus" / "__init__.py").is_file():
            sys.path.insert(0, str(folder))
            return importlib.import_module("toolnexus")
    sys.exit(f"{root} holds no toolnexus package, nor does its src or python/src")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--toolnexus", nargs="?", const="", metavar="PATH")
    arguments = parser.parse_args()

    requests, replies = take_stdio()  # before the port is loaded, which may print
    port, version = load_port(arguments.toolnexus)
    server = Server(Host(port, version), replies)
    asyncio.run(server.serve(requests))


if __name__ == "__main__":
    main()
