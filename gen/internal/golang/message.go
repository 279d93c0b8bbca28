package golang

import (
	"slices"

	"github.com/dave/jennifer/jen"

	"github.com/toolparity/toolparity/spec"
)

// describedTool is the first parameter of a function that applies a description.
const describedTool = "t"

// declareToolMessage declares the function that gives one of a tool's messages.
func (f *file) declareToolMessage(t *spec.Tool, m *spec.Message) {
	prefix := exported(t.Name)
	if m.Kind == spec.Fragment || m.Kind == spec.Notice {
		f.declareText(prefix, m)
		return
	}
	fields := jen.Dict{jen.Id("Text"): filledTemplate(m.Segments, m.Params)}
	returns := "a successful result of " + t.Name + " with this text"
	if m.Kind == spec.Error {
		fields[jen.Id("IsError")] = jen.True()
		returns = "an error result of " + t.Name + " with this text"
	}
	f.startMessage(prefix+exported(m.Name), returns, m).Id(resultType(t)).Block(
		jen.Return(jen.Id(resultType(t)).Values(fields)),
	)
}

// declareSharedMessage declares the function that gives a message of any tool.
func (f *file) declareSharedMessage(m *spec.Message) {
	switch m.Kind {
	case spec.Fragment, spec.Notice:
		f.declareText("", m)
	case spec.Error:
		f.startMessage(exported(m.Name), "an error that any tool may give, with this text", m).Error().Block(
			jen.Return(jen.Qual(toolPackage, "Failure").Call(filledTemplate(m.Segments, m.Params))),
		)
	default:
		f.fail(m.Pos, "a shared message must be an error, a fragment or a notice")
	}
}

// declareText declares the function that gives a fragment or a notice.
func (f *file) declareText(prefix string, m *spec.Message) {
	name := prefix + exported(m.Name) + "Text"
	returns := "this part of an output"
	if m.Kind == spec.Notice {
		name = prefix + exported(m.Name) + "Notice"
		returns = "this line, for [tool.Result.WithNotice]"
	}
	f.startMessage(name, returns, m).String().Block(jen.Return(filledTemplate(m.Segments, m.Params)))
}

// startMessage writes a message's comment, and its function up to the result type.
func (f *file) startMessage(name, returns string, m *spec.Message) *jen.Statement {
	f.claim(name, m.Pos)
	f.document("%s returns %s:", name, returns)
	f.addTemplate(m.Template)
	f.addParagraph(m.Description)
	return f.Func().Id(name).Params(f.parameters(name, m.Params, m.Pos)...)
}

// declareDescription declares the function that gives a tool, or one of its
// arguments, another description.
func (f *file) declareDescription(t *spec.Tool, d spec.Description) {
	name := "Describe" + exported(t.Name) + exported(d.Name)
	f.claim(name, d.Pos)
	text := filledTemplate(d.Segments, d.Params)
	var body []jen.Code
	if d.Argument == "" {
		f.document("%s returns the %s tool t with this description:", name, t.Name)
		body = []jen.Code{jen.Id(describedTool).Dot("Description").Op("=").Add(text), jen.Return(jen.Id(describedTool))}
	} else {
		f.document("%s returns the %s tool t with this description of its argument %s:", name, t.Name, d.Argument)
		body = []jen.Code{jen.Return(jen.Id(describedTool).Dot("WithArgumentDescription").Call(jen.Lit(d.Argument), text))}
	}
	f.addTemplate(d.Template)
	f.addParagraph(d.Description)
	params := slices.Insert(f.parameters(name, d.Params, d.Pos), 0, jen.Code(jen.Id(describedTool).Qual(toolPackage, "Tool")))
	f.Func().Id(name).Params(params...).Qual(toolPackage, "Tool").Block(body...)
}

// parameters returns a function's parameters, in the order that the spec pins.
func (f *file) parameters(function string, params []spec.Param, pos spec.Pos) []jen.Code {
	var declarations []jen.Code
	for _, p := range params {
		name := parameterName(p.Name)
		f.claim(function+"."+name, pos)
		if p.Type == "integer" {
			declarations = append(declarations, jen.Id(name).Int())
		} else {
			declarations = append(declarations, jen.Id(name).String())
		}
	}
	return declarations
}

// filledTemplate returns the expression that joins fixed text and parameters.
func filledTemplate(segments []spec.Segment, params []spec.Param) *jen.Statement {
	text := jen.Null()
	for i, s := range segments {
		if i > 0 {
			text.Op("+")
		}
		switch {
		case s.Param == "":
			text.Lit(s.Text)
		case slices.Contains(params, spec.Param{Name: s.Param, Type: "integer"}):
			text.Qual("strconv", "Itoa").Call(jen.Id(parameterName(s.Param)))
		default:
			text.Id(parameterName(s.Param))
		}
	}
	return text
}
