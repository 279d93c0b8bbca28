package steps_test

import (
	"slices"

	"github.com/toolparity/toolparity/conformance/internal/steps"
)

// inToolList changes the driver's list of tools.
func inToolList(change func(tools []any) []any) scene {
	return changing(inReplyTo("tools", func(result object) {
		result["tools"] = change(result["tools"].([]any))
	}))
}

func dropFirst(tools []any) []any { return tools[1:] }

func repeatAll(tools []any) []any { return slices.Concat(tools, tools) }

func reverse(tools []any) []any {
	slices.Reverse(tools)
	return tools
}

func dropContextArguments(grep object) {
	for _, argument := range []string{"context", "before", "after"} {
		delete(at(grep, "inputSchema", "properties"), argument)
	}
}

func listing(tool string, change func(object)) scene { return changing(inListed(tool, change)) }

// rewordingEachTime describes bash in other words whenever it is listed.
func rewordingEachTime() func(steps.Reply) {
	description := "Runs"
	return inListed("bash", func(tool object) {
		description += " again"
		tool["description"] = description
	})
}

func toolChecks() []check {
	const (
		toolsDiffer = "the tools differ (those without a declared capability are not expected)"
		coreTools   = `the tools are "bash read write edit grep glob webfetch question apply_patch todowrite"`
		killSchema  = `{"type": "object", "properties": {"id": {"type": "string"}}, "required": ["id"], "additionalProperties": false}`
		hostsGreet  = `the host has a tool "greet" that answers "hello"`
	)
	shaping := func(change func(object)) scene { return changing(inReplyTo("shapes", change)) }
	withoutBash := inToolList(dropFirst)
	withoutBash.driver = driverCommand("-bash")

	return []check{
		{
			step: coreTools,
			wrongs: []wrong{
				{"one is missing", inToolList(dropFirst), mismatch(toolsDiffer).seeing("read write edit grep glob webfetch question apply_patch todowrite")},
				{"more of them", after(withJobs), mismatch(toolsDiffer)},
				{"another order", inToolList(reverse), mismatch(toolsDiffer)},
				{"another source", listing("grep", set("source", "mcp")), mismatch("the source of grep differs").seeing("mcp")},
			},
		},
		{
			step:  coreTools,
			right: withoutBash,
			wrongs: []wrong{
				{"a tool without its capability", inToolList(slices.Clone), mismatch(toolsDiffer)},
			},
		},
		{
			step:  `the schema of kill_shell is ` + killSchema,
			right: after(withJobs),
			wrongs: []wrong{
				{"no such tool", after(`the options {}`), mismatch("the toolkit lacks the tool")},
				{"another type", listing("kill_shell", set("type", "number", "inputSchema", "properties", "id")), mismatch("the schema of kill_shell differs")},
				{"another argument", listing("kill_shell", set("description", object{}, "inputSchema", "properties")), mismatch("the schema of kill_shell differs")},
				{"nothing required", listing("kill_shell", set("required", []any{}, "inputSchema")), mismatch("the schema of kill_shell differs")},
			},
		},
		{
			step: `the hints of read are "readOnly"`,
			wrongs: []wrong{
				{"one more", listing("read", set("destructive", true, "hints")), mismatch("the hints differ").seeing("destructive readOnly")},
				{"it is false", listing("read", set("readOnly", false, "hints")), mismatch("the hints differ").seeing("")},
				{"no such tool", after(`the options {"tools": {"read": false}}`), mismatch("the toolkit lacks the tool")},
			},
		},
		{
			step:  `the tools fit the spec`,
			right: after(withJobs),
			wrongs: []wrong{
				{"one is missing", inToolList(dropFirst), mismatch("the tools differ from the spec's")},
				{"another order", inToolList(reverse), mismatch("the tools differ from the spec's")},
				{"a missing argument", listing("bash", unset("run_in_background", "inputSchema", "properties")), mismatch("the schema of bash differs")},
				{"no hints", listing("read", unset("hints")), mismatch("the hints of read differ from the spec's").seeing("null")},
			},
		},
		{
			step:  `the tools fit the spec`,
			right: scene{driver: driverCommand("-hints"), change: inListed("read", unset("hints"))},
		},
		{
			step:  `the tools fit the spec`,
			right: scene{driver: driverCommand("-grepContext"), change: inListed("grep", dropContextArguments)},
			wrongs: []wrong{
				{"arguments without their capability", inToolList(slices.Clone), mismatch("the schema of grep differs")},
			},
		},
		{
			step: `the tools stay the same with the options {"killGraceMs": 5}`,
			wrongs: []wrong{
				{"another description", changing(rewordingEachTime()), mismatch("the tools have changed")},
			},
		},
		{
			step:  `the tools stay the same with the options {"background": true}`,
			right: after(withJobs),
			wrongs: []wrong{
				{"the option adds tools", after(`the options {}`), mismatch("the tools have changed")},
			},
		},
		{
			step:  `the tool "greet" is the host's own`,
			right: after(hostsGreet),
			wrongs: []wrong{
				{"it is missing", after(`the options {}`), mismatch("the toolkit does not have the tool exactly once")},
				{"it is there twice", inToolList(repeatAll), mismatch("the toolkit does not have the tool exactly once")},
				{"it is builtin", listing("greet", set("source", "builtin")), mismatch("the source of greet differs").seeing("builtin")},
			},
		},
		{
			step:  `the toolkit's shell is ["/bin/sh", "-c"]`,
			right: after(`the options {"shell": ["/bin/sh", "-c"]}`),
			wrongs: []wrong{
				{"another shell", after(`the options {"shell": ["/bin/sh", "-ec"]}`), mismatch("the toolkit's shell differs").seeing(`["/bin/sh","-ec"]`)},
				{"none", changing(inReplyTo("tools", unset("shell"))), mismatch("the toolkit's shell differs").seeing("null")},
			},
		},
		{
			step: `the provider shapes fit the tools`,
			wrongs: []wrong{
				{"one more field", shaping(set("strict", true, "openai", 0, "function")), mismatch("the shape for OpenAI differs")},
				{"a looser schema", shaping(unset("additionalProperties", "anthropic", 0, "input_schema")), mismatch("the shape for Anthropic differs")},
				{"no description", shaping(unset("description", "gemini", 0, "functionDeclarations", 0)), mismatch("the shape for Gemini differs")},
			},
		},
		{
			step:  `the provider shapes fit the tools`,
			right: shaping(unset("additionalProperties", "gemini", 0, "functionDeclarations", 0, "parameters")),
		},
	}
}
