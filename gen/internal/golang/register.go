package golang

import (
	"slices"

	"github.com/dave/jennifer/jen"

	"github.com/toolparity/toolparity/spec"
)

// toolsInHandlers are those that the interface Handlers was released with. It
// may not grow, since a user's type would then no longer implement it.
var toolsInHandlers = []string{
	"bash", "read", "write", "edit", "grep", "glob", "webfetch", "question", "apply_patch", "todowrite",
	"bash_output", "kill_shell", "websearch", "notebook_edit", "list_shells", "bash_input",
}

func (f *file) declareRegistration(s *spec.Spec) {
	f.declareSwitches(s.Switches)
	f.declareHandlers(s.Tools)
	f.declareRegister(s.Tools)
	f.declareAllExtensions(s.Options)
}

func (f *file) declareSwitches(names []string) {
	f.document("Switches says which opt-in tools and arguments exist. The zero value gives the default tools.")
	f.Type().Id("Switches").StructFunc(func(body *jen.Group) {
		for _, name := range names {
			body.Id(exported(name)).Bool()
		}
	})

	f.document("Set turns on the switch that has this name in the spec, and reports whether there is one.")
	f.Func().Params(jen.Id("on").Op("*").Id("Switches")).Id("Set").Params(jen.Id("name").String()).Bool().Block(
		jen.Switch(jen.Id("name")).BlockFunc(func(cases *jen.Group) {
			for _, name := range names {
				cases.Case(jen.Lit(name)).Block(jen.Id("on").Dot(exported(name)).Op("=").True())
			}
			cases.Default().Block(jen.Return(jen.False()))
		}),
		jen.Return(jen.True()),
	)
}

func (f *file) declareHandlers(tools []*spec.Tool) {
	f.document("Handlers implements the tools that [Register] always needs. It never gains a method. " +
		"To implement only some tools, use their own constructors instead.")
	f.Type().Id("Handlers").InterfaceFunc(func(body *jen.Group) {
		for _, t := range tools {
			if slices.Contains(toolsInHandlers, t.Name) {
				body.Id(handlerType(t))
			}
		}
	})
}

func (f *file) declareRegister(tools []*spec.Tool) {
	f.document("Register returns the tools that are switched on, in the order of the spec. " +
		"A tool that is not part of [Handlers] is among them if h implements its handler too.")
	signature := f.Func().Id("Register").Params(jen.Id("h").Id("Handlers"), jen.Id("on").Id("Switches")).Index().Qual(toolPackage, "Tool")
	signature.BlockFunc(func(body *jen.Group) {
		body.Var().Id("all").Index().Qual(toolPackage, "Tool")
		for _, t := range tools {
			body.Add(ifSwitchedOn(t.When, registration(t)))
		}
		body.Return(jen.Id("all"))
	})
}

// registration returns the statement that adds a tool to the list.
func registration(t *spec.Tool) jen.Code {
	add := jen.Id("all").Op("=").Append(jen.Id("all"), jen.Id(constructor(t)).Call(jen.Id("h"), jen.Id("on")))
	if slices.Contains(toolsInHandlers, t.Name) {
		return add
	}
	assertion := jen.List(jen.Id("h"), jen.Id("ok")).Op(":=").Id("h").Assert(jen.Id(handlerType(t)))
	return jen.If(assertion, jen.Id("ok")).Block(add)
}

func (f *file) declareAllExtensions(options *spec.Schema) {
	var constants []jen.Code
	for _, option := range options.Properties {
		if option.Items == nil || option.Items.Definition != "extension" {
			continue
		}
		for _, name := range option.Items.Enum {
			constants = append(constants, jen.Id("Extension"+exported(name)))
		}
	}
	f.claim("AllExtensions", options.Pos)
	f.document("AllExtensions returns every extension of the spec.")
	f.Func().Id("AllExtensions").Params().Index().Id("Extension").Block(
		jen.Return(jen.Index().Id("Extension").Values(constants...)),
	)
}
