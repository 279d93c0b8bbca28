"""A toolparity driver for Python. It forwards requests and holds no test logic.

python3 driver.py                        the small port beside this file
python3 driver.py --toolnexus            the installed toolnexus package
python3 driver.py --toolnexus PATH       a working copy of it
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
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from types import ModuleType
from typing import Any, BinaryIO

Json = dict[str, Any]

PARSE_ERROR = -32700
INVALID_REQUEST = -32600
UNKNOWN_METHOD = -32601
INVALID_PARAMS = -32602
FAILED = -32000
CANCELLED = -32800


def camel_case(name: str) -> str:
    return re.sub(r"_(.)", lambda match: match[1].upper(), name)


def fields(value: Any) -> Json:
    """Returns the attributes of a dataclass, or a dict, by their protocol names."""
    items = value if isinstance(value, dict) else dataclasses.asdict(value)
    return {camel_case(name): item for name, item in items.items()}


def search_provider(canned: Json) -> Any:
    def search(query: str, limit: int) -> list[Json]:
        if "error" in canned:
            raise RuntimeError(canned["error"])
        return [
            hit | {"title": hit["title"].replace("{limit}", str(limit)).replace("{query}", query)}
            for hit in canned.get("results", [])
        ]

    return search


def is_request(value: Any) -> bool:
    return (
        isinstance(value, dict)
        and value.get("jsonrpc") == "2.0"
        and isinstance(value.get("method"), str)
        and not isinstance(value.get("id"), bool | list | dict)
    )


class Driver:
    def __init__(self, port: ModuleType, version: str, out: BinaryIO) -> None:
        self.port, self.version, self.out = port, version, out
        self.config: Json = {}
        self.toolkit: Any = None
        self.tools: dict[str, Any] = {}
        self.shells: Any = None
        self.running: dict[asyncio.Task[None], Any] = {}  # the id of each request
        self.builtin_shell = getattr(sys.modules[port.select_builtins.__module__], "builtin_shell", None)

    def capabilities(self) -> list[str]:
        everything = {"notebookEdit": True, "webSearch": search_provider({})}
        tools = {tool.name: tool for tool in self.port.select_builtins(everything)}
        found = [*tools, *getattr(self.port, "CAPABILITIES", ()), "cancelledCall"]
        if self.builtin_shell:
            found += ["shell", "toolkitShell", "baseDir", "confineToBaseDir"]
        if hasattr(self.port, "define_tool"):
            found.append("hostTools")
        if hasattr(self.port.Toolkit, "to_openai"):
            found.append("providerShapes")
        if hasattr(self.port, "BackgroundShells"):
            found += ["background", "killGraceMs", "hints"]
            if "grep" in tools:  # these came in the same release
                found += ["grepContext", "fileChanges", "truncation"]
        return list(dict.fromkeys(found))

    async def hello(self, _: Json) -> Json:
        name = self.port.__name__.replace("_port", "") + "-python"
        return {"protocol": 1, "name": name, "version": self.version, "capabilities": self.capabilities()}

    async def open(self, params: Json) -> Json:
        config = dict(params["config"])
        if config.pop("background", False):
            self.shells = config["background"] = self.port.BackgroundShells()
        if "webSearch" in config:
            config["webSearch"] = search_provider(config["webSearch"])
        host_tools = [self.host_tool(canned) for canned in config.pop("hostTools", [])]
        extras = {"extra_tools": host_tools} if host_tools else {}
        self.config, self.toolkit = config, await self.port.create_toolkit(builtins=config, **extras)
        self.tools = {tool.name: tool for tool in self.toolkit.tools()}
        return {}

    def host_tool(self, canned: Json) -> Any:
        return self.port.define_tool(lambda **_: canned["output"], name=canned["name"], description="The host's own.")

    def open_toolkit(self) -> Any:
        if self.toolkit is None:
            raise RuntimeError("no toolkit is open; send open first")
        return self.toolkit

    def registry(self) -> Any:
        if self.shells is None:
            raise RuntimeError("no toolkit is open with background")
        return self.shells

    async def shapes(self, _: Json) -> Json:
        toolkit = self.open_toolkit()
        return {"openai": toolkit.to_openai(), "anthropic": toolkit.to_anthropic(), "gemini": toolkit.to_gemini()}

    async def list_tools(self, _: Json) -> Json:
        self.open_toolkit()
        has_shell = getattr(self.tools.get("bash"), "source", None) == "builtin"
        return {
            "shell": self.builtin_shell(self.config) if self.builtin_shell and has_shell else None,
            "tools": [
                {
                    "name": tool.name,
                    "description": tool.description,
                    "inputSchema": tool.input_schema,
                    "source": tool.source,
                    "hints": {k: bool(v) for k, v in fields(getattr(tool, "hints", None) or {}).items()},
                }
                for tool in self.tools.values()
            ],
        }

    async def call(self, params: Json) -> Json:
        if params["name"] not in self.tools:
            raise RuntimeError(f"no tool {params['name']}")
        context = None
        if "answer" in params:
            context = self.port.ToolContext(answer=self.port.Answer(**params["answer"]))
        if params.get("cancelled") and (task := asyncio.current_task()):
            task.cancel()
        return fields(await self.tools[params["name"]].execute(params["arguments"], context))

    async def list_shells(self, _: Json) -> Json:
        shells = [fields(info) for info in self.registry().list()]
        for shell in shells:
            if isinstance(shell["started"], int | float):
                shell["started"] = datetime.datetime.fromtimestamp(shell["started"], datetime.timezone.utc)
            shell["started"] = shell["started"].isoformat()
        return {"shells": shells}

    async def kill(self, params: Json) -> Json:
        await asyncio.to_thread(self.registry().kill, params["id"])
        return {}

    async def close_all(self, _: Json) -> Json:
        await asyncio.to_thread(self.registry().close_all)
        return {}

    async def close(self, _: Json) -> Json:
        if self.shells is not None:
            await self.close_all({})
        self.toolkit, self.tools, self.shells = None, {}, None
        return {}

    async def cancel(self, params: Json) -> Json:
        for task, request_id in self.running.items():
            if request_id == params.get("id"):
                task.cancel()
        return {}

    def reply(self, request: Json, **outcome: Json) -> None:
        if "id" in request:  # a notification gets no reply
            self.out.write(json.dumps({"jsonrpc": "2.0", "id": request["id"], **outcome}).encode() + b"\n")
            self.out.flush()

    def refuse(self, request: Json, code: int, message: str) -> None:
        self.reply(request, error={"code": code, "message": message})

    async def answer(self, request: Json) -> None:
        method = {
            "hello": self.hello,
            "open": self.open,
            "tools": self.list_tools,
            "shapes": self.shapes,
            "call": self.call,
            "cancel": self.cancel,
            "list": self.list_shells,
            "kill": self.kill,
            "closeAll": self.close_all,
            "close": self.close,
        }.get(request["method"])
        params = request.get("params", {})
        try:
            if method is None:
                self.refuse(request, UNKNOWN_METHOD, f"unknown method {request['method']}")
            elif not isinstance(params, dict):
                self.refuse(request, INVALID_PARAMS, "params must be an object")
            else:
                self.reply(request, result=await method(params))
        except asyncio.CancelledError:
            self.refuse(request, CANCELLED, "the call raised CancelledError")
        except Exception as error:
            text = str(error.args[0]) if len(error.args) == 1 else str(error)  # str() would quote a KeyError's
            self.refuse(request, FAILED, text)

    async def handle(self, line: bytes) -> None:
        try:
            request = json.loads(line)
        except ValueError as error:
            self.refuse({"id": None}, PARSE_ERROR, f"not JSON: {error}")
            return
        if not is_request(request):
            self.refuse({"id": None}, INVALID_REQUEST, "not a JSON-RPC 2.0 request")
            return
        task = asyncio.create_task(self.answer(request))
        self.running[task] = request.get("id", task)  # nothing can name a notification
        task.add_done_callback(self.running.pop)
        await asyncio.sleep(0)  # a task that is cancelled before it starts would never reply

    async def serve(self, requests: BinaryIO) -> None:
        loop = asyncio.get_running_loop()
        loop.set_default_executor(ThreadPoolExecutor(256))
        lines: asyncio.Queue[bytes] = asyncio.Queue()

        def read() -> None:
            for line in requests:
                loop.call_soon_threadsafe(lines.put_nowait, line)
            loop.call_soon_threadsafe(lines.put_nowait, b"")

        threading.Thread(target=read, daemon=True).start()
        while line := await lines.get():
            if line.strip():
                await self.handle(line)
        if self.running:
            await asyncio.wait(self.running, timeout=0.5)
        for task in self.running:
            task.cancel()
        await self.close({})


def take_stdio() -> tuple[BinaryIO, BinaryIO]:
    """Moves the protocol off descriptors 0 and 1, where commands could reach it.

    Stdin becomes a pipe that never ends, as a real host's may be. /dev/null
    would hide a port that lets its commands inherit it.
    """
    protocol = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    os.dup2(os.pipe()[0], 0)
    os.dup2(2, 1)
    return protocol


def load(toolnexus: str | None) -> tuple[ModuleType, str]:
    if toolnexus is None:
        port = importlib.import_module("toolparity_port")
        return port, port.__version__
    if not toolnexus:
        return importlib.import_module("toolnexus"), importlib.metadata.version("toolnexus")
    for folder in (Path(toolnexus, below) for below in ("", "src", "python/src")):
        if (folder / "toolnexus" / "__init__.py").is_file():
            sys.path.insert(0, str(folder))
            return importlib.import_module("toolnexus"), "working copy"
    sys.exit(f"{toolnexus} holds no toolnexus package, nor does its src or python/src")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--toolnexus", nargs="?", const="", metavar="PATH")
    arguments = parser.parse_args()
    requests, out = take_stdio()
    asyncio.run(Driver(*load(arguments.toolnexus), out).serve(requests))


if __name__ == "__main__":
    main()
