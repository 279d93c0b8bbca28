package decode

import (
	"cmp"
	"maps"
	"slices"
	"strings"
)

// An Object hands out the fields of a JSON object, and keeps the fault most
// worth reporting.
type Object struct {
	path   string
	fields map[string]any
	known  []string // the names that were asked for
	fault  *Fault

	isNoObject bool // its fields then do not count as missing
}

// NewObject starts reading value, which should be an object.
func NewObject(value any, path string) *Object {
	fields, isObject := as[map[string]any](value)
	if !isObject {
		return &Object{path: path, fault: wrongType(path, "an object"), isNoObject: true}
	}
	return &Object{path: path, fields: fields}
}

func (o *Object) pathTo(name string) string {
	if o.path == "" {
		return name
	}
	return o.path + "." + name
}

// note keeps fault, unless it is nil or one more worth reporting is known.
func (o *Object) note(fault *Fault) {
	if fault == nil || o.isNoObject {
		return
	}
	if o.fault == nil || fault.Kind < o.fault.Kind {
		o.fault = fault
	}
}

// Optional returns the named field, or nil if it is absent or null.
func Optional[T any](o *Object, name string, decode Func[T]) *T {
	o.known = append(o.known, name)
	if o.fields[name] == nil {
		return nil
	}
	value, fault := decode(o.fields[name], o.pathTo(name))
	o.note(fault)
	return &value
}

// OrZero is [Optional] for slices and maps, which have a nil of their own.
func OrZero[T any](o *Object, name string, decode Func[T]) (value T) {
	if p := Optional(o, name, decode); p != nil {
		value = *p
	}
	return value
}

// Required returns the named field, and notes a fault if it is absent or null.
func Required[T any](o *Object, name string, decode Func[T]) T {
	if o.fields[name] == nil {
		o.note(&Fault{Kind: Missing, Path: o.pathTo(name)})
	}
	return OrZero(o, name, decode)
}

// Rest returns the fields that nobody asked for, or nil.
func (o *Object) Rest() map[string]any {
	var rest map[string]any
	for name, value := range o.fields {
		if slices.Contains(o.known, name) {
			continue
		}
		if rest == nil {
			rest = map[string]any{}
		}
		rest[name] = value
	}
	return rest
}

// RefuseRest notes a fault if there is a field that nobody asked for.
func (o *Object) RefuseRest() {
	rest := o.Rest()
	if rest == nil {
		return
	}
	first := slices.Min(slices.Collect(maps.Keys(rest)))
	accepted := cmp.Or(strings.Join(o.known, ", "), "none")
	o.note(&Fault{Kind: Unknown, Path: o.pathTo(first), Accepted: accepted})
}

// Fault returns what was wrong, or nil.
func (o *Object) Fault() *Fault { return o.fault }
