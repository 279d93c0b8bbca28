package golang

import (
	"fmt"
	"math"

	"github.com/dave/jennifer/jen"

	"github.com/toolparity/toolparity/spec"
)

// A goType is what a schema becomes in package tools. Its methods build new
// statements at each call, because jennifer's change when they are appended to.
type goType struct {
	schema *spec.Schema
	name   string // used only by enums and structs
}

// typeOf returns the type of s. If it needs a name, and has none under $defs,
// it takes the one given.
func typeOf(s *spec.Schema, name string) goType {
	t := goType{schema: s, name: name}
	if s.Definition != "" && (t.isEnum() || t.isStruct()) {
		t.name = exported(s.Definition)
	}
	return t
}

func (t goType) isEnum() bool   { return t.schema.Enum != nil }
func (t goType) isSlice() bool  { return t.schema.Items != nil }
func (t goType) isMap() bool    { return t.schema.Values != nil }
func (t goType) isStruct() bool { return t.schema.Type == "object" && !t.isMap() }
func (t goType) isNumber() bool { return t.schema.Type == "number" || t.schema.Type == "integer" }
func (t goType) isBool() bool   { return t.schema.Type == "boolean" }

// canBeNil reports whether the type can say "absent" without a pointer.
func (t goType) canBeNil() bool { return t.isSlice() || t.isMap() }

// element returns the type of a slice's items, or of a map's values.
func (t goType) element() goType {
	if t.isSlice() {
		return typeOf(t.schema.Items, t.name+"Item")
	}
	return typeOf(t.schema.Values, t.name+"Value")
}

// code returns the type as Go spells it.
func (t goType) code() *jen.Statement {
	switch {
	case t.isEnum(), t.isStruct():
		return jen.Qual(toolsPackage, t.name)
	case t.isSlice():
		return jen.Index().Add(t.element().code())
	case t.isMap():
		return jen.Map(jen.String()).Add(t.element().code())
	case t.isNumber():
		return jen.Int()
	case t.isBool():
		return jen.Bool()
	}
	return jen.String()
}

// decoder returns a decode.Func that checks a JSON value and gives this type.
func (t goType) decoder() *jen.Statement {
	switch {
	case t.isEnum(), t.isStruct():
		return jen.Id("decode" + t.name)
	case t.isSlice():
		return jen.Qual(decodePackage, "Slice").Call(t.element().decoder())
	case t.isMap():
		return jen.Qual(decodePackage, "Map").Call(t.element().decoder())
	case t.isNumber():
		minimum := boundOr(t.schema.Minimum, jen.Op("-").Qual(decodePackage, "Unbounded"))
		maximum := boundOr(t.schema.Maximum, jen.Qual(decodePackage, "Unbounded"))
		return jen.Qual(decodePackage, exported(t.schema.Type)).Call(minimum, maximum)
	case t.isBool():
		return jen.Qual(decodePackage, "Bool")
	case t.schema.NonEmpty:
		return jen.Qual(decodePackage, "NonEmptyString")
	}
	return jen.Qual(decodePackage, "String")
}

func boundOr(bound *float64, unbounded jen.Code) jen.Code {
	if bound == nil {
		return unbounded
	}
	if *bound == math.Trunc(*bound) && math.Abs(*bound) < math.MaxInt32 {
		return jen.Lit(int(*bound)) // 10 reads better than 10.0
	}
	return jen.Lit(*bound)
}

// encoder returns a function from this type to its JSON form.
func (t goType) encoder() *jen.Statement {
	switch {
	case t.isEnum():
		return jen.Id("encodeEnum").Types(t.code())
	case t.isStruct():
		return jen.Id("encodeStruct").Types(t.code())
	case t.isSlice():
		return jen.Id("encodeSlice").Call(t.element().encoder())
	case t.isMap():
		return jen.Id("encodeMap").Call(t.element().encoder())
	}
	return jen.Id("encodeScalar").Types(t.code())
}

// encoded returns the JSON form of a value of this type.
func (t goType) encoded(value *jen.Statement) *jen.Statement {
	isScalar := !t.isEnum() && !t.isStruct() && !t.canBeNil()
	if isScalar {
		return value
	}
	return t.encoder().Call(value)
}

// declareType declares the enums and structs that t is made of. The comment of
// each says that it is the type of owner, such as "[BashArgs.Mode]".
func (f *file) declareType(t goType, owner string) {
	if t.canBeNil() {
		f.declareType(t.element(), "each element of "+owner)
		return
	}
	if !t.isEnum() && !t.isStruct() {
		return
	}
	doc := fmt.Sprintf("%s is the type of %s.", t.name, owner)
	if t.schema.Definition != "" {
		if f.pkg.sharedShapes[t.name] == shapeOf(t.schema) {
			return
		}
		// A second shape under one name is declared too, and reported as a clash.
		f.pkg.sharedShapes[t.name] = shapeOf(t.schema)
		f = f.pkg.file(sharedFile)
		doc = fmt.Sprintf("%s is the type that the spec defines as %q.", t.name, t.schema.Definition)
	}
	if t.isEnum() {
		f.declareEnum(t, doc)
	} else {
		f.declareStruct(structType{name: t.name, doc: doc, description: t.schema.Description, schema: t.schema})
	}
}

// shapeOf returns a text that is the same for schemas that give the same type.
func shapeOf(s *spec.Schema) string {
	published := s.Published(everyProperty)
	delete(published, "description") // each $ref may have its own
	return fmt.Sprint(published)
}

func everyProperty(spec.Property) bool { return true }

func (f *file) declareEnum(t goType, doc string) {
	f.claim(t.name, t.schema.Pos)
	f.document("%s", doc)
	f.addParagraph(t.schema.Description)
	f.Type().Id(t.name).String()

	var constants []jen.Code
	f.document("These are the values of [%s].", t.name)
	f.Const().DefsFunc(func(defs *jen.Group) {
		for _, value := range t.schema.Enum {
			constant := t.name + exported(value)
			f.claim(constant, t.schema.Pos)
			defs.Id(constant).Id(t.name).Op("=").Lit(value)
			constants = append(constants, jen.Id(constant))
		}
	})
	f.Line().Var().Id("decode"+t.name).Op("=").Qual(decodePackage, "Enum").Call(constants...)
}
