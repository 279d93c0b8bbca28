package golang

import (
	"github.com/dave/jennifer/jen"
)

// This file lists the parts of the Config structs that the spec cannot describe,
// because they hold Go values. Hand-written code in each package fills them.

// A goField is a field of a Config struct.
type goField struct {
	name string
	typ  jen.Code
	doc  string
}

// A toolGroup is a package under pkg/ that implements some of the tools. Its
// Config has the options whose x-usedBy names it.
type toolGroup struct {
	name      string
	doc       string // of its Config
	ownFields []goField
}

var toolGroups = []toolGroup{
	{
		name: "files",
		doc:  "Config configures a [Handler]. The zero value works in the working directory.",
	},
	{
		name: "shells",
		doc:  "Config configures a [Handler]. The zero value runs foreground commands with sh -c in the working directory.",
		ownFields: []goField{
			{
				name: "Registry",
				typ:  jen.Op("*").Qual(shellsPackage, "Registry"),
				doc:  "Registry keeps the background jobs. The host owns it and closes it. Without one, the handler has a private registry.",
			},
			{
				name: "AutoBackground",
				typ:  jen.Bool(),
				doc:  "AutoBackground turns a command that reaches its timeout into a background job.",
			},
			{
				name: "Plain",
				typ:  jen.Bool(),
				doc:  "Plain removes escape sequences and redrawn lines from the output.",
			},
		},
	},
}

// builtinsOwnFields are the fields of builtins.Config that are no options.
var builtinsOwnFields = []goField{
	{
		name: "HostTools",
		typ:  jen.Index().Qual(toolPackage, "Tool"),
		doc: "HostTools are the host's own tools. One with a builtin's name takes its place; " +
			"the others follow the builtins. Disabled and Tools do not apply to them.",
	},
	{
		name: "HTTPClient",
		typ:  jen.Op("*").Qual("net/http", "Client"),
		doc: "HTTPClient makes webfetch's requests. The default reaches any address that " +
			"this machine can, so a host that must restrict them does it here.",
	},
}

// fieldsUnlikeTheirOption are the fields of options that Go spells differently
// from JSON, by the option's name.
var fieldsUnlikeTheirOption = map[string]goField{
	"background": {
		name: "Background",
		typ:  jen.Op("*").Qual(shellsPackage, "Registry"),
		doc: "Background adds run_in_background, bash_output and kill_shell. " +
			"The host owns the registry and closes it. Toolkits may share one.",
	},
	"webSearch": {
		name: "WebSearch",
		typ:  jen.Qual(webPackage, "SearchFunc"),
		doc:  "WebSearch adds websearch. No provider comes with this module.",
	},
	"env": {
		name: "Env",
		typ:  jen.Index().String(),
		doc:  "Env is the commands' whole environment, as NAME=value. Nil means the host's; to add to that, append to os.Environ().",
	},
}

// optionWithoutField needs none: "enabled": false becomes Config.Disabled.
const optionWithoutField = "enabled"
