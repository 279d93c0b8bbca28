package golang

import (
	"encoding/json"
	"strings"

	"github.com/dave/jennifer/jen"

	"github.com/toolparity/toolparity/spec"
)

// These name what is declared for a tool. They end in Args and Result, not in
// Input and Output, because bash_input and bash_output are tools of their own.
func argsType(t *spec.Tool) string     { return exported(t.Name) + "Args" }
func resultType(t *spec.Tool) string   { return exported(t.Name) + "Result" }
func metadataType(t *spec.Tool) string { return exported(t.Name) + "Metadata" }
func handlerType(t *spec.Tool) string  { return exported(t.Name) + "Handler" }
func nameConstant(t *spec.Tool) string { return exported(t.Name) + "Name" }
func constructor(t *spec.Tool) string  { return "New" + exported(t.Name) }

func contextParam() jen.Code { return jen.Id("ctx").Qual("context", "Context") }

func (f *file) declareTool(t *spec.Tool) {
	f.claim(nameConstant(t), t.Pos)
	f.document("%s is the name of the %s tool.", nameConstant(t), t.Name)
	f.Const().Id(nameConstant(t)).Op("=").Lit(t.Name)

	f.declareStruct(structType{
		name:        argsType(t),
		doc:         argsType(t) + " holds the arguments of " + t.Name + ".",
		schema:      t.Input,
		isArguments: true,
	})
	f.declareStruct(structType{
		name:   metadataType(t),
		doc:    metadataType(t) + " is what a result of " + t.Name + " tells the host.",
		schema: t.Metadata,
	})

	f.claim(resultType(t), t.Pos)
	f.document("%s is a result of %s.", resultType(t), t.Name)
	f.Type().Id(resultType(t)).Op("=").Qual(toolPackage, "Output").Types(jen.Id(metadataType(t)))

	f.declareHandler(t)
	f.declareConstructor(t)
	f.declareSchemaText(t)
	f.declareTypedCall(t)
	for _, m := range t.Messages {
		f.declareToolMessage(t, m)
	}
	for _, d := range t.Descriptions {
		f.declareDescription(t, d)
	}
}

func (f *file) declareHandler(t *spec.Tool) {
	method := exported(t.Name)
	f.claim(handlerType(t), t.Pos)
	f.document("%s implements the %s tool, which is described to a model as follows.", handlerType(t), t.Name)
	f.addParagraph(t.Description)
	f.Type().Id(handlerType(t)).InterfaceFunc(func(body *jen.Group) {
		comment(body, "%s is called only with arguments that fit the schema. An error that it returns becomes an error result.", method)
		body.Id(method).Params(contextParam(), jen.Id("in").Id(argsType(t))).Params(jen.Id(resultType(t)), jen.Error())
	})
}

func (f *file) declareConstructor(t *spec.Tool) {
	name := exported(t.Name)
	fields := jen.Dict{
		jen.Id("Name"):        jen.Id(nameConstant(t)),
		jen.Id("Description"): jen.Lit(t.Description),
		jen.Id("InputSchema"): jen.Id("inputSchema").Call(jen.Id("schemaOf"+name), switchedArguments(t)),
		jen.Id("Source"):      jen.Qual(toolPackage, "SourceBuiltin"),
		jen.Id("Hints"):       hintsOf(t),
		jen.Id("Check"):       jen.Id("checkFunc").Call(jen.Id("parse")),
		jen.Id("Run"):         jen.Id("runFunc").Call(jen.Id(nameConstant(t)), jen.Id("parse"), jen.Id("h").Dot(name)),
	}
	f.claim(constructor(t), t.Pos)
	f.document("%s returns the %s tool, which checks its arguments and then calls h.", constructor(t), t.Name)
	f.Func().Id(constructor(t)).Params(jen.Id("h").Id(handlerType(t)), jen.Id("on").Id("Switches")).Qual(toolPackage, "Tool").Block(
		jen.Id("parse").Op(":=").Add(argumentParser(t)),
		jen.Return(jen.Qual(toolPackage, "Tool").Values(fields)),
	)
}

// switchedArguments returns a map from each argument that depends on a switch
// to whether that is on.
func switchedArguments(t *spec.Tool) jen.Code {
	isOn := jen.Dict{}
	for _, p := range t.Input.Properties {
		if p.When != "" {
			isOn[jen.Lit(p.Name)] = jen.Id("on").Dot(exported(p.When))
		}
	}
	return jen.Map(jen.String()).Bool().Values(isOn)
}

func hintsOf(t *spec.Tool) jen.Code {
	fields := jen.Dict{}
	for hint, applies := range t.Hints {
		if applies {
			fields[jen.Id(exported(hint))] = jen.True()
		}
	}
	return jen.Qual(toolPackage, "Hints").Values(fields)
}

// argumentParser returns a function that turns a map into the tool's arguments,
// or into the error that the spec has for their fault.
func argumentParser(t *spec.Tool) jen.Code {
	signature := jen.Func().Params(jen.Id("args").Map(jen.String()).Any()).Params(jen.Id(argsType(t)), jen.Error())
	return signature.BlockFunc(func(body *jen.Group) {
		body.List(jen.Id("in"), jen.Id("fault")).Op(":=").Id("decode"+argsType(t)).Call(jen.Id("args"), jen.Lit(""), jen.Id("on"))
		for _, p := range t.Input.Properties {
			if p.Invalid != "" {
				body.Add(ownRefusal(t, p))
			}
		}
		body.Return(jen.Id("in"), jen.Id("refusal").Call(jen.Id(nameConstant(t)), jen.Id("fault")))
	})
}

// ownRefusal returns the statement that gives the tool's own message (x-invalid)
// for a value outside the enum of an argument.
func ownRefusal(t *spec.Tool, argument spec.Property) jen.Code {
	value := jen.Qual("fmt", "Sprint").Call(jen.Id("fault").Dot("Value"))
	message := jen.Id(exported(t.Name) + exported(argument.Invalid)).Call(value)
	return jen.If(jen.Id("fault").Dot("IsOutsideEnum").Call(jen.Lit(argument.Name))).Block(
		jen.Return(jen.Id("in"), message.Dot("Err").Call()),
	)
}

// A raw string can hold neither of these, but JSON can spell them otherwise.
var escapeForRawString = strings.NewReplacer("`", `\u0060`, "\ufeff", `\ufeff`)

// declareSchemaText declares the input schema as JSON, with every argument.
func (f *file) declareSchemaText(t *spec.Tool) {
	text, _ := json.MarshalIndent(t.Input.Published(everyProperty), "", "\t") // it holds only JSON values
	rawString := "`" + escapeForRawString.Replace(string(text)) + "`"
	f.Line().Const().Id("schemaOf" + exported(t.Name)).Op("=").Id(rawString)
}

func (f *file) declareTypedCall(t *spec.Tool) {
	name := "Call" + exported(t.Name)
	f.claim(name, t.Pos)
	f.document("%s calls the %s tool of tk. If the tool fails, the result has IsError set. "+
		"An error means that tk has no such tool, or that the result's metadata does not fit the spec.", name, t.Name)
	call := jen.Id("call").Call(jen.Id("ctx"), jen.Id("tk"), jen.Id(nameConstant(t)), jen.Id("in"), jen.Id("decode"+metadataType(t)))
	f.Func().Id(name).
		Params(contextParam(), jen.Id("tk").Op("*").Qual(toolPackage, "Toolkit"), jen.Id("in").Id(argsType(t))).
		Params(jen.Id(resultType(t)), jen.Error()).
		Block(jen.Return(call))
}
