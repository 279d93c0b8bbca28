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
	known  []string
	fault  *Fault
	broken bool // the value is no object, so its fields are not missing
}

// NewObject starts reading value, which should be an object.
func NewObject(value any, path string) *Object {
	o := &Object{path: path}
	var ok bool
	if o.fields, ok = as[map[string]any](value); !ok {
		_, o.fault = wrong[any](path, "an object")
		o.broken = true
	}
	return o
}

func (o *Object) pathTo(name string) string {
	if o.path == "" {
		return name
	}
	return o.path + "." + name
}

func (o *Object) note(fault *Fault) {
	if fault != nil && !o.broken && (o.fault == nil || fault.Kind < o.fault.Kind) {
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
func (o *Object) Rest() (rest map[string]any) {
	for name, value := range o.fields {
		if !slices.Contains(o.known, name) {
			if rest == nil {
				rest = map[string]any{}
			}
			rest[name] = value
		}
	}
	return rest
}

// RefuseRest notes a fault if there is a field that nobody asked for.
func (o *Object) RefuseRest() {
	if rest := o.Rest(); rest != nil {
		first := slices.Min(slices.Collect(maps.Keys(rest)))
		o.note(&Fault{Kind: Unknown, Path: o.pathTo(first), Accepted: cmp.Or(strings.Join(o.known, ", "), "none")})
	}
}

// Fault returns what was wrong, or nil.
func (o *Object) Fault() *Fault { return o.fault }
