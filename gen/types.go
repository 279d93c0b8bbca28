package main

import (
	"fmt"
	"math"

	"github.com/dave/jennifer/jen"

	"github.com/toolparity/toolparity/spec"
)

// A goType is what a schema becomes. Its parts are built anew for each use,
// because jennifer's statements change when they are appended to.
type goType struct {
	name    func() *jen.Statement
	decoder func() *jen.Statement // a decode.Func of the type
	encoder func() *jen.Statement // a function from the type to its JSON form; nil for plain scalars
	nilable bool
}

func id(name string) func() *jen.Statement { return func() *jen.Statement { return jen.Id(name) } }

func fromDecode(name string) func() *jen.Statement {
	return func() *jen.Statement { return jen.Qual(decodePackage, name) }
}

func (t goType) encoderFunc() *jen.Statement {
	if t.encoder == nil {
		return jen.Id("encodeScalar").Types(t.name())
	}
	return t.encoder()
}

// typeOf returns the Go type of s, declaring it as name if it needs a name.
func (g *generator) typeOf(name string, s *spec.Schema) goType {
	switch {
	case s.Enum != nil:
		name = g.named(name, s, g.generateEnum)
		return goType{name: id(name), decoder: id("decode" + name), encoder: id("encodeEnum")}.withTypedEncoder()
	case s.Type == "string" && s.NonEmpty:
		return goType{name: jen.String, decoder: fromDecode("NonEmptyString")}
	case s.Type == "string":
		return goType{name: jen.String, decoder: fromDecode("String")}
	case s.Type == "boolean":
		return goType{name: jen.Bool, decoder: fromDecode("Bool")}
	case s.Type == "number", s.Type == "integer":
		return goType{name: jen.Int, decoder: func() *jen.Statement {
			return jen.Qual(decodePackage, exported(s.Type)).Call(bound(s.Minimum, "-"), bound(s.Maximum, ""))
		}}
	case s.Items != nil:
		return container("Slice", func() *jen.Statement { return jen.Index() }, g.typeOf(name+"Item", s.Items))
	case s.Values != nil:
		return container("Map", func() *jen.Statement { return jen.Map(jen.String()) }, g.typeOf(name+"Value", s.Values))
	}
	name = g.named(name, s, func(name string, s *spec.Schema) {
		g.generateStruct(name, name+" is an object of the spec. "+s.Description, s, false)
	})
	return goType{name: id(name), decoder: id("decode" + name), encoder: id("encodeStruct")}.withTypedEncoder()
}

func (t goType) withTypedEncoder() goType {
	generic := t.encoder
	t.encoder = func() *jen.Statement { return generic().Types(t.name()) }
	return t
}

func container(kind string, prefix func() *jen.Statement, item goType) goType {
	return goType{
		name:    func() *jen.Statement { return prefix().Add(item.name()) },
		decoder: func() *jen.Statement { return jen.Qual(decodePackage, kind).Call(item.decoder()) },
		encoder: func() *jen.Statement { return jen.Id("encode" + kind).Call(item.encoderFunc()) },
		nilable: true,
	}
}

func bound(limit *float64, sign string) jen.Code {
	switch {
	case limit == nil:
		return jen.Op(sign).Qual(decodePackage, "Unbounded")
	case *limit == math.Trunc(*limit) && math.Abs(*limit) < math.MaxInt32:
		return jen.Lit(int(*limit))
	}
	return jen.Lit(*limit)
}

// named declares a type. One from $defs has its own name and is declared once.
func (g *generator) named(name string, s *spec.Schema, declare func(string, *spec.Schema)) string {
	if s.Definition == "" {
		declare(name, s)
		return name
	}
	name = exported(s.Definition)
	published := s.Published(func(spec.Property) bool { return true })
	delete(published, "description")
	if shape := fmt.Sprint(published); g.types[name] != shape {
		g.types[name] = shape
		defer func(file *jen.File) { g.file = file }(g.file)
		g.file = g.shared
		declare(name, s)
	}
	return name
}

func (g *generator) generateEnum(name string, s *spec.Schema) {
	g.document("%s is an enum of the spec. %s", g.declare(name, s.Pos), s.Description)
	g.file.Type().Id(name).String()
	var constants []jen.Code
	g.document("The values of [%s].", name)
	g.file.Const().DefsFunc(func(defs *jen.Group) {
		for _, value := range s.Enum {
			constant := g.declare(name+exported(value), s.Pos)
			defs.Id(constant).Id(name).Op("=").Lit(value)
			constants = append(constants, jen.Id(constant))
		}
	})
	g.file.Line().Var().Id("decode"+name).Op("=").Qual(decodePackage, "Enum").Call(constants...)
}
