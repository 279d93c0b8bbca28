package golang

import (
	"slices"

	"github.com/dave/jennifer/jen"

	"github.com/toolparity/toolparity/spec"
)

// builtinsPackage holds builtins.Config, and the code that carries each option
// from tools.Options through it to the groups of tools.
func builtinsPackage(s *spec.Spec) *goPackage {
	pkg := newPackage(module+"pkg/builtins", "builtins")
	f := pkg.file("config")
	f.ImportName(argsPackage, "args")
	options := configOptions(s)
	const doc = "Config says which tools a toolkit has and how they behave. " +
		"The zero value gives the default tools, working in the current directory."
	f.declareConfig(doc, options, builtinsOwnFields)
	f.declareConversion(options)
	f.declareWithDefaults(options)
	f.declareConfigSwitches(options, s.Switches)
	for _, group := range toolGroups {
		f.declareGroupConfig(group, usedBy(group, options))
	}
	f.checkUsedBy(options)
	pkg.file("handlers").declareHandlerChecks(s.Tools)
	return pkg
}

// groupPackage holds the Config of a group of tools.
func groupPackage(s *spec.Spec, group toolGroup) *goPackage {
	pkg := newPackage(module+"pkg/"+group.name, group.name)
	f := pkg.file("config")
	options := usedBy(group, configOptions(s))
	f.declareConfig(group.doc, options, group.ownFields)
	f.declareWithDefaults(options)
	return pkg
}

func usedBy(group toolGroup, options []configOption) []configOption {
	return slices.DeleteFunc(slices.Clone(options), func(o configOption) bool {
		return !slices.Contains(o.json.UsedBy, group.name)
	})
}

// checkUsedBy reports a group that does not exist, which would drop the option.
func (f *file) checkUsedBy(options []configOption) {
	var known []string
	for _, group := range toolGroups {
		known = append(known, group.name)
	}
	for _, o := range options {
		for _, name := range o.json.UsedBy {
			if !slices.Contains(known, name) {
				f.fail(o.json.Pos, "x-usedBy: %q is no group of tools; there are %v", name, known)
			}
		}
	}
}

func (f *file) declareConfig(doc string, options []configOption, ownFields []goField) {
	for _, own := range ownFields {
		f.claim("Config."+own.name, spec.Pos{File: "package " + f.pkg.name})
	}
	var fields []goField
	for _, o := range options {
		f.claim("Config."+o.name, o.json.Pos)
		fields = append(fields, o.goField)
	}
	f.document("%s", doc)
	f.Type().Id("Config").StructFunc(func(body *jen.Group) {
		for i, field := range slices.Concat(fields, ownFields) {
			if i > 0 {
				body.Line()
			}
			comment(body, "%s", field.doc)
			body.Id(field.name).Add(field.typ)
		}
	})
}

func (f *file) declareConversion(options []configOption) {
	fields := jen.Dict{}
	for _, o := range options {
		if o.form != byHand {
			fields[jen.Id(o.name)] = o.converted()
		}
	}
	f.document("plainOptions converts the options that mean the same in JSON and in Go.")
	f.Func().Id("plainOptions").Params(jen.Id("o").Qual(toolsPackage, optionsType)).Id("Config").Block(
		jen.Return(jen.Id("Config").Values(fields)),
	)
}

func (f *file) declareConfigSwitches(options []configOption, switches []string) {
	f.document("switches returns the opt-in tools and arguments that c asks for.")
	f.Func().Params(jen.Id("c").Id("Config")).Id("switches").Params().Qual(toolsPackage, "Switches").BlockFunc(func(body *jen.Group) {
		body.Var().Id("on").Qual(toolsPackage, "Switches")
		for _, o := range options {
			switch {
			case slices.Contains(switches, o.json.Name):
				body.Id("on").Dot(o.json.goName).Op("=").Add(o.isSet())
			case listsSwitches(o.json.Schema, switches):
				body.For(jen.List(jen.Id("_"), jen.Id("name")).Op(":=").Range().Add(o.inConfig())).Block(
					jen.Id("on").Dot("Set").Call(jen.String().Call(jen.Id("name"))),
				)
			}
		}
		body.Return(jen.Id("on"))
	})
}

// listsSwitches reports whether the option is a list whose items name switches.
func listsSwitches(option *spec.Schema, switches []string) bool {
	if option.Items == nil || option.Items.Enum == nil {
		return false
	}
	isNoSwitch := func(name string) bool { return !slices.Contains(switches, name) }
	return !slices.ContainsFunc(option.Items.Enum, isNoSwitch)
}

// declareGroupConfig declares the method that hands a group of tools its options.
func (f *file) declareGroupConfig(group toolGroup, options []configOption) {
	fields := jen.Dict{}
	for _, o := range options {
		fields[jen.Id(o.name)] = o.inConfig()
	}
	method := group.name + "Options"
	groupPath := module + "pkg/" + group.name
	f.document("%s returns the options that package %s uses.", method, group.name)
	f.Func().Params(jen.Id("c").Id("Config")).Id(method).Params().Qual(groupPath, "Config").Block(
		jen.Return(jen.Qual(groupPath, "Config").Values(fields)),
	)
}

func (f *file) declareWithDefaults(options []configOption) {
	f.document("withDefaults returns c with the spec's default for each option that is not set.")
	f.Func().Params(jen.Id("c").Id("Config")).Id("withDefaults").Params().Id("Config").BlockFunc(func(body *jen.Group) {
		for _, o := range options {
			if statement := f.fillInDefault(o); statement != nil {
				body.Add(statement)
			}
		}
		body.Return(jen.Id("c"))
	})
}

func (f *file) declareHandlerChecks(tools []*spec.Tool) {
	f.document("These stop the build when the spec has a tool that nothing implements.")
	f.Var().DefsFunc(func(defs *jen.Group) {
		for _, t := range tools {
			defs.Id("_").Qual(toolsPackage, handlerType(t)).Op("=").Id("handlers").Values()
		}
	})
}
