package steps

import (
	"fmt"
	"reflect"

	"github.com/toolparity/toolparity/conformance/internal/fault"
)

// An action does a step, given the data of the step's values.
type action func(w *World, data []any) error

// bind makes an action of a method of World. The method returns an error, and
// has a parameter for each of the kinds:
//
//	text, output, error, tool    string
//	number                       int
//	json, arguments, metadata    object, or any if other JSON will do too
func bind(method any, kinds []kind) (action, error) {
	signature := reflect.TypeOf(method)
	if !fitsKinds(signature, kinds) {
		return nil, fmt.Errorf("%v is no method of World for the parameters %v", signature, kinds)
	}
	return func(w *World, data []any) error {
		arguments := []reflect.Value{reflect.ValueOf(w)}
		for i, item := range data {
			argument, err := argumentOf(item, signature.In(i+1))
			if err != nil {
				return err
			}
			arguments = append(arguments, argument)
		}
		results := reflect.ValueOf(method).Call(arguments)
		err, _ := results[0].Interface().(error)
		return err
	}, nil
}

func fitsKinds(signature reflect.Type, kinds []kind) bool {
	if signature == nil || signature.Kind() != reflect.Func {
		return false
	}
	if signature.NumOut() != 1 || signature.Out(0) != reflect.TypeFor[error]() {
		return false
	}
	// The first parameter is the receiver.
	if signature.NumIn() != 1+len(kinds) || signature.In(0) != reflect.TypeFor[*World]() {
		return false
	}
	for i, k := range kinds {
		if !k.fitsType(signature.In(i + 1)) {
			return false
		}
	}
	return true
}

func (k kind) fitsType(t reflect.Type) bool {
	switch {
	case k.isText(), k == toolKind:
		return t == reflect.TypeFor[string]()
	case k == numberKind:
		return t == reflect.TypeFor[int]()
	case k.isJSON():
		return t == reflect.TypeFor[object]() || t == reflect.TypeFor[any]()
	default:
		return false
	}
}

// argumentOf prepares data for a parameter of the type t.
func argumentOf(data any, t reflect.Type) (reflect.Value, error) {
	_, isObject := data.(object)
	if t == reflect.TypeFor[object]() && !isObject {
		return reflect.Value{}, fault.Trouble("the step's JSON must be an object")
	}
	if data == nil {
		return reflect.Zero(t), nil // JSON's null
	}
	return reflect.ValueOf(data), nil
}
