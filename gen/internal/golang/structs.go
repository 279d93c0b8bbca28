package golang

import (
	"math"

	"github.com/dave/jennifer/jen"

	"github.com/toolparity/toolparity/spec"
)

// A structType is an object schema that becomes a struct.
type structType struct {
	name        string
	doc         string
	description string // from the spec, to follow doc
	schema      *spec.Schema

	// isArguments is true for a tool's input. Only its properties may depend on
	// a switch, so only its decoder takes the Switches.
	isArguments bool
}

// A field is a property as a field of a struct.
type field struct {
	spec.Property
	goName string
	goType goType
}

func fieldOf(structName string, p spec.Property) field {
	return field{Property: p, goName: exported(p.Name), goType: typeOf(p.Schema, fieldTypeName(structName, p.Name))}
}

// isPointer reports whether the field needs a pointer to say "absent".
func (f field) isPointer() bool { return !f.Required && !f.goType.canBeNil() }

// inReceiver returns the field of the value v, on which generated methods work.
func (f field) inReceiver() *jen.Statement { return jen.Id("v").Dot(f.goName) }

// declareStruct declares a struct with its defaults, decoder and encoder.
func (f *file) declareStruct(s structType) {
	f.claim(s.name, s.schema.Pos)
	var fields []field
	for _, p := range s.schema.Properties {
		if p.When != "" && (!s.isArguments || p.Required) {
			f.fail(p.Pos, "x-when is only for the optional arguments of a tool")
		}
		field := fieldOf(s.name, p)
		f.claim(s.name+"."+field.goName, p.Pos)
		f.declareType(field.goType, "["+s.name+"."+field.goName+"]")
		fields = append(fields, field)
	}

	f.document("%s", s.doc)
	f.addParagraph(s.description)
	f.Type().Id(s.name).StructFunc(func(body *jen.Group) {
		for _, field := range fields {
			addField(body, field)
		}
		if !s.schema.Closed {
			f.claim(s.name+".Extra", s.schema.Pos)
			comment(body, "Extra holds the properties that the spec does not name.")
			body.Id("Extra").Map(jen.String()).Any().Tag(map[string]string{"json": "-"})
		}
	})
	for _, field := range fields {
		if field.Default != nil && field.isPointer() {
			f.declareDefault(s.name, field)
		}
	}
	f.declareDecoder(s, fields)
	f.declareEncoder(s, fields)
}

func addField(body *jen.Group, f field) {
	if f.When == "" {
		comment(body, "%s", f.Description)
	} else {
		comment(body, "%s The tool takes it only if [Switches.%s] is set.", f.Description, exported(f.When))
	}
	declaration := body.Id(f.goName)
	if f.isPointer() {
		declaration.Op("*")
	}
	tag := f.Name
	if !f.Required {
		tag += ",omitzero"
	}
	declaration.Add(f.goType.code()).Tag(map[string]string{"json": tag})
}

// goDefault returns the default of a schema, with a number as an int.
func (f *file) goDefault(s *spec.Schema) any {
	number, isNumber := s.Default.(float64)
	if !isNumber {
		return s.Default
	}
	if math.Abs(number) > math.MaxInt32 {
		f.fail(s.Pos, "the default must fit a 32-bit int")
		return 0
	}
	return int(number)
}

func (f *file) declareDefault(structName string, field field) {
	value := f.goDefault(field.Schema)
	method := field.goName + "OrDefault"
	f.claim(structName+"."+method, field.Pos)
	f.document("%s returns %s, or %#v if it is absent.", method, field.goName, value)
	f.Func().Params(jen.Id("v").Id(structName)).Id(method).Params().Add(field.goType.code()).Block(
		jen.If(field.inReceiver().Op("==").Nil()).Block(jen.Return(jen.Lit(value))),
		jen.Return(jen.Op("*").Add(field.inReceiver())),
	)
}

// declareDecoder declares the function that checks a JSON value and fills the
// struct from it.
func (f *file) declareDecoder(s structType, fields []field) {
	params := []jen.Code{jen.Id("value").Any(), jen.Id("path").String()}
	if s.isArguments {
		params = append(params, jen.Id("on").Id("Switches"))
	}
	results := []jen.Code{jen.Id("v").Id(s.name), jen.Id("_").Op("*").Qual(decodePackage, "Fault")}
	f.Line().Func().Id("decode" + s.name).Params(params...).Params(results...).BlockFunc(func(body *jen.Group) {
		body.Id("o").Op(":=").Qual(decodePackage, "NewObject").Call(jen.Id("value"), jen.Id("path"))
		for _, field := range fields {
			read := jen.Qual(decodePackage, getterOf(field)).Call(jen.Id("o"), jen.Lit(field.Name), field.goType.decoder())
			body.Add(ifSwitchedOn(field.When, field.inReceiver().Op("=").Add(read)))
		}
		if s.schema.Closed {
			body.Id("o").Dot("RefuseRest").Call()
		} else {
			body.Id("v").Dot("Extra").Op("=").Id("o").Dot("Rest").Call()
		}
		body.Return(jen.Id("v"), jen.Id("o").Dot("Fault").Call())
	})
}

// getterOf returns the function of package decode that reads the field.
func getterOf(f field) string {
	switch {
	case f.Required:
		return "Required"
	case f.isPointer():
		return "Optional"
	}
	return "OrZero"
}

// declareEncoder declares the method that gives the struct's JSON form as a map.
func (f *file) declareEncoder(s structType, fields []field) {
	signature := f.Line().Func().Params(jen.Id("v").Id(s.name)).Id("encode").Params().Map(jen.String()).Any()
	signature.BlockFunc(func(body *jen.Group) {
		body.Id("m").Op(":=").Map(jen.String()).Any().Values()
		if !s.schema.Closed {
			body.Qual("maps", "Copy").Call(jen.Id("m"), jen.Id("v").Dot("Extra"))
		}
		for _, field := range fields {
			body.Add(encodeField(field))
		}
		body.Return(jen.Id("m"))
	})
}

func encodeField(f field) jen.Code {
	value := f.inReceiver()
	if f.isPointer() {
		value = jen.Op("*").Add(value)
	}
	store := jen.Id("m").Index(jen.Lit(f.Name)).Op("=").Add(f.goType.encoded(value))
	if f.Required {
		return store
	}
	return jen.If(f.inReceiver().Op("!=").Nil()).Block(store)
}

// ifSwitchedOn makes a statement depend on the named switch, if there is one.
func ifSwitchedOn(switchName string, statement jen.Code) jen.Code {
	if switchName == "" {
		return statement
	}
	return jen.If(jen.Id("on").Dot(exported(switchName))).Block(statement)
}
