"""Works "toolparity serve" with the official Python client."""

import asyncio
import json
import sys

from mcp import ClientSession, StdioServerParameters, types
from mcp.client.stdio import stdio_client


async def elicit(_, params):
    return types.ElicitResult(action="accept", content={"q1": params.requestedSchema["properties"]["q1"]["enum"][1]})


async def main():
    server = StdioServerParameters(command="toolparity", args=["serve", "--base-dir", sys.argv[1]])
    async with stdio_client(server) as streams, ClientSession(*streams, elicitation_callback=elicit) as session:
        await session.initialize()
        tools = {tool.name: tool for tool in (await session.list_tools()).tools}
        assert len(tools) == 15 and tools["read"].annotations.readOnlyHint, tools

        job = (await session.call_tool("bash", {"command": "cat", "run_in_background": True, "keep_stdin": True})).meta
        await session.call_tool("bash_input", {"id": job["backgroundId"], "text": "é\n"})
        read = await session.call_tool("bash_output", {"id": job["backgroundId"], "until": "é"})
        assert read.content[0].text == "é\n\n[status: running]" and read.meta["matched"], read

        await session.call_tool("write", {"path": "a.png", "content": "abc"})
        image = (await session.call_tool("read", {"path": "a.png"})).content[1]
        assert (image.type, image.data) == ("image", "YWJj"), image

        asked = await session.call_tool("question", {"questions": [{"question": "Which?", "options": ["a", "b"]}]})
        assert json.loads(asked.content[0].text)["answers"][0]["answer"] == "b", asked

        async def release(*_):
            await session.call_tool("write", {"path": "progressed", "content": ""})

        def on_progress(*_):
            tasks.append(asyncio.create_task(release()))
            return asyncio.sleep(0)

        tasks = []
        waiting = {"command": "until [ -e progressed ]; do sleep 0.05; done; echo done", "timeout": 20000}
        slow = await session.call_tool("bash", waiting, progress_callback=on_progress)
        assert slow.content[0].text == "done\n", slow
        await asyncio.gather(*tasks)


asyncio.run(main())
