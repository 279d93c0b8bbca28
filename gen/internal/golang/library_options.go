package golang

import (
	"fmt"
	"strings"
	"time"

	"github.com/dave/jennifer/jen"

	"github.com/toolparity/toolparity/spec"
)

const argsPackage = module + "pkg/internal/args"

// A configOption is an option of the spec as a field of a Config struct.
type configOption struct {
	goField
	json field // the same option as JSON spells it, in tools.Options
	form configForm
}

// A configForm says how a Config holds an option.
type configForm int

const (
	asValue    configForm = iota // without the pointer; the zero value means absent
	asDuration                   // the same, for a number of milliseconds
	unchanged                    // with the type that it has in tools.Options
	byHand                       // with a type of its own; see fieldsUnlikeTheirOption
)

// configOptions returns the options that have a field in builtins.Config.
func configOptions(s *spec.Spec) []configOption {
	var options []configOption
	for _, p := range s.Options.Properties {
		if p.Name != optionWithoutField {
			options = append(options, newConfigOption(fieldOf(optionsType, p)))
		}
	}
	return options
}

func newConfigOption(in field) configOption {
	o := configOption{json: in, form: formOf(in)}
	o.goField = goField{name: in.goName, typ: in.goType.code(), doc: in.Description}
	switch o.form {
	case byHand:
		o.goField = fieldsUnlikeTheirOption[in.Name]
		return o
	case asDuration:
		o.name = strings.TrimSuffix(in.goName, "Ms")
		o.typ = jen.Qual("time", "Duration")
	case unchanged:
		if in.isPointer() {
			o.typ = jen.Op("*").Add(in.goType.code())
		}
	}
	if in.Default != nil {
		o.doc += fmt.Sprintf(" Left unset, it is %s.", o.defaultInWords())
	}
	return o
}

func formOf(in field) configForm {
	if _, isSpecial := fieldsUnlikeTheirOption[in.Name]; isSpecial {
		return byHand
	}
	switch {
	case !in.isPointer(), in.goType.isStruct(), zeroDiffersFromUnset(in.Schema):
		return unchanged
	case in.goType.isNumber() && strings.HasSuffix(in.goName, "Ms") && in.goName != "Ms":
		return asDuration
	}
	return asValue
}

// zeroDiffersFromUnset reports whether a host may want Go's zero value instead of
// the default. The field must then be a pointer.
func zeroDiffersFromUnset(s *spec.Schema) bool {
	if s.Default == true {
		return true
	}
	allowsZero := s.Minimum != nil && *s.Minimum <= 0
	return allowsZero && s.Default != nil && s.Default != 0.0
}

func (o configOption) defaultInWords() string {
	number, isNumber := o.json.Default.(float64)
	switch {
	case o.form == asDuration:
		return (time.Duration(number) * time.Millisecond).String()
	case isNumber:
		return fmt.Sprint(int(number))
	}
	return fmt.Sprintf("%#v", o.json.Default)
}

// inConfig returns the field of the Config c, on which generated methods work.
func (o configOption) inConfig() *jen.Statement { return jen.Id("c").Dot(o.name) }

// converted returns the value for the Config, from the tools.Options o.
func (o configOption) converted() jen.Code {
	given := jen.Id("o").Dot(o.json.goName)
	if o.form == unchanged {
		return given
	}
	value := jen.Qual(argsPackage, "Value").Call(given)
	if o.form == asDuration {
		return jen.Qual(argsPackage, "Duration").Call(value, jen.Qual("time", "Millisecond"))
	}
	return value
}

// isSet returns the condition that the Config c has the option.
func (o configOption) isSet() jen.Code {
	t := o.json.goType
	if o.json.Default == true {
		return o.inConfig().Op("==").Nil().Op("||").Op("*").Add(o.inConfig())
	}
	switch {
	case o.form == byHand, o.form == unchanged:
		return o.inConfig().Op("!=").Nil()
	case t.isBool():
		return o.inConfig()
	case t.isNumber():
		return o.inConfig().Op(">").Lit(0)
	}
	return o.inConfig().Op("!=").Lit("")
}

// fillInDefault returns the statement that gives an unset option of the Config c
// its default, or nil if the zero value does that already.
func (f *file) fillInDefault(o configOption) jen.Code {
	in := o.json
	if in.Default == nil || in.Default == false || o.form == byHand {
		return nil
	}
	value := jen.Lit(f.goDefault(in.Schema))
	isUnset := o.inConfig().Op("==").Lit("")
	switch {
	case o.form == unchanged:
		isUnset = o.inConfig().Op("==").Nil()
		value = jen.New(value)
	case o.form == asDuration:
		isUnset = o.inConfig().Op("<=").Lit(0)
		value.Op("*").Qual("time", "Millisecond")
	case in.goType.isNumber():
		isUnset = o.inConfig().Op("<=").Lit(0)
	}
	return jen.If(isUnset).Block(o.inConfig().Op("=").Add(value))
}
