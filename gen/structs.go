package main

import (
	"math"

	"github.com/dave/jennifer/jen"

	"github.com/toolparity/toolparity/spec"
)

type field struct {
	spec.Property
	goName string
	goType
}

func (f field) isPointer() bool { return !f.Required && !f.nilable }

// generateStruct declares a struct with its decoder, encoder and defaults.
// Only a tool's input is switched: its decoder takes the Switches.
func (g *generator) generateStruct(name, doc string, s *spec.Schema, switched bool) {
	g.declare(name, s.Pos)
	var fields []field
	for _, p := range s.Properties {
		if p.When != "" && (!switched || p.Required) {
			g.fail(p.Pos, "x-when is only for the optional arguments of a tool")
		}
		g.declare(name+"."+exported(p.Name), p.Pos)
		fields = append(fields, field{p, exported(p.Name), g.typeOf(typePrefix(name)+exported(p.Name), p.Schema)})
	}
	g.document("%s", doc)
	g.file.Type().Id(name).StructFunc(func(body *jen.Group) {
		for _, f := range fields {
			generateField(body, f)
		}
		if !s.Closed {
			g.declare(name+".Extra", s.Pos)
			comment(body, "Extra holds the properties that the spec does not name.")
			body.Id("Extra").Map(jen.String()).Any().Tag(map[string]string{"json": "-"})
		}
	})
	for _, f := range fields {
		if f.Default != nil && f.isPointer() {
			g.generateDefault(name, f)
		}
	}
	g.generateDecoder(name, fields, s.Closed, switched)
	g.generateEncoder(name, fields, s.Closed)
}

func generateField(body *jen.Group, f field) {
	if f.When != "" {
		comment(body, "%s Only with the %s switch.", f.Description, f.When)
	} else {
		comment(body, "%s", f.Description)
	}
	declaration, tag := body.Id(f.goName), f.Name
	if f.isPointer() {
		declaration.Op("*")
	}
	if !f.Required {
		tag += ",omitzero"
	}
	declaration.Add(f.name()).Tag(map[string]string{"json": tag})
}

func (g *generator) generateDefault(owner string, f field) {
	value := f.Default
	if number, ok := value.(float64); ok {
		value = int(max(min(number, math.MaxInt32), math.MinInt32))
		if math.Abs(number) > math.MaxInt32 {
			g.fail(f.Pos, "the default must fit a 32-bit int")
		}
	}
	method := f.goName + "OrDefault"
	g.declare(owner+"."+method, f.Pos)
	g.document("%s returns %s, or %#v if it is absent.", method, f.goName, value)
	g.file.Func().Params(jen.Id("v").Id(owner)).Id(method).Params().Add(f.name()).Block(
		jen.If(jen.Id("v").Dot(f.goName).Op("==").Nil()).Block(jen.Return(jen.Lit(value))),
		jen.Return(jen.Op("*").Id("v").Dot(f.goName)),
	)
}

func (g *generator) generateDecoder(name string, fields []field, closed, switched bool) {
	params := []jen.Code{jen.Id("value").Any(), jen.Id("path").String()}
	if switched {
		params = append(params, jen.Id("on").Id("Switches"))
	}
	results := []jen.Code{jen.Id("v").Id(name), jen.Id("_").Op("*").Qual(decodePackage, "Fault")}
	g.file.Line().Func().Id("decode" + name).Params(params...).Params(results...).BlockFunc(func(body *jen.Group) {
		body.Id("o").Op(":=").Qual(decodePackage, "NewObject").Call(jen.Id("value"), jen.Id("path"))
		for _, f := range fields {
			getter := "OrZero"
			if f.Required {
				getter = "Required"
			} else if f.isPointer() {
				getter = "Optional"
			}
			assign := jen.Id("v").Dot(f.goName).Op("=").Qual(decodePackage, getter).Call(jen.Id("o"), jen.Lit(f.Name), f.decoder())
			body.Add(whenOn(f.When, assign))
		}
		if closed {
			body.Id("o").Dot("RefuseRest").Call()
		} else {
			body.Id("v").Dot("Extra").Op("=").Id("o").Dot("Rest").Call()
		}
		body.Return(jen.Id("v"), jen.Id("o").Dot("Fault").Call())
	})
}

func (g *generator) generateEncoder(name string, fields []field, closed bool) {
	g.file.Line().Func().Params(jen.Id("v").Id(name)).Id("encode").Params().Map(jen.String()).Any().BlockFunc(func(body *jen.Group) {
		body.Id("m").Op(":=").Map(jen.String()).Any().Values()
		if !closed {
			body.Qual("maps", "Copy").Call(jen.Id("m"), jen.Id("v").Dot("Extra"))
		}
		for _, f := range fields {
			value := jen.Id("v").Dot(f.goName)
			if f.isPointer() {
				value = jen.Op("*").Add(value)
			}
			if f.encoder != nil {
				value = f.encoder().Call(value)
			}
			assign := jen.Id("m").Index(jen.Lit(f.Name)).Op("=").Add(value)
			if f.Required {
				body.Add(assign)
			} else {
				body.If(jen.Id("v").Dot(f.goName).Op("!=").Nil()).Block(assign)
			}
		}
		body.Return(jen.Id("m"))
	})
}

// whenOn guards a statement by a switch, if there is one.
func whenOn(name string, statement jen.Code) jen.Code {
	if name == "" {
		return statement
	}
	return jen.If(jen.Id("on").Dot(exported(name))).Block(statement)
}
