package notebook

import (
	"bytes"
	"encoding/json"
	"errors"
	"slices"

	"github.com/toolparity/toolparity/pkg/internal/limits"
)

// An object is a JSON object whose keys keep their order and whose keys and
// values keep their spelling.
type object []member

type member struct {
	name     string
	key, raw []byte
}

// parseObject takes valid JSON.
func parseObject(data []byte) (object, error) {
	decoder := json.NewDecoder(bytes.NewReader(data))
	if open, _ := decoder.Token(); open != json.Delim('{') {
		return nil, errors.New("expected a JSON object")
	}
	var o object
	for decoder.More() {
		from := decoder.InputOffset()
		token, err := decoder.Token()
		if err != nil {
			return nil, err
		}
		m := member{key: bytes.TrimLeft(data[from:decoder.InputOffset()], ", \t\r\n")}
		m.name, _ = token.(string)
		if o.index(m.name) >= 0 {
			return nil, errors.New("the key " + string(m.key) + " occurs twice")
		}
		if err := decoder.Decode((*json.RawMessage)(&m.raw)); err != nil {
			return nil, err
		}
		if o = append(o, m); len(o) > limits.NotebookKeys {
			return nil, errors.New("an object has more keys than any notebook's")
		}
	}
	return o, nil
}

func (o object) index(name string) int {
	return slices.IndexFunc(o, func(m member) bool { return m.name == name })
}

// get returns the zero value for a member that is absent or of another type.
func get[T any](o object, name string) (value T) {
	if i := o.index(name); i >= 0 {
		_ = json.Unmarshal(o[i].raw, &value)
	}
	return value
}

// set puts a new member where Jupyter, which sorts keys, would.
func (o *object) set(name string, raw []byte) {
	if i := o.index(name); i >= 0 {
		(*o)[i].raw = raw
		return
	}
	at := slices.IndexFunc(*o, func(m member) bool { return m.name > name })
	if at < 0 {
		at = len(*o)
	}
	*o = slices.Insert(*o, at, member{name, encode(name), raw})
}

func (o *object) remove(names ...string) {
	*o = slices.DeleteFunc(*o, func(m member) bool { return slices.Contains(names, m.name) })
}

func (o object) bytes() []byte {
	members := make([][]byte, len(o))
	for i, m := range o {
		members[i] = slices.Concat(m.key, []byte(":"), m.raw)
	}
	return join("{", members, "}")
}

func join(opening string, items [][]byte, closing string) []byte {
	return slices.Concat([]byte(opening), bytes.Join(items, []byte(",")), []byte(closing))
}

func encode[T string | []string](value T) []byte {
	var out bytes.Buffer
	encoder := json.NewEncoder(&out)
	encoder.SetEscapeHTML(false)
	_ = encoder.Encode(value) // strings always encode
	return bytes.TrimSpace(out.Bytes())
}
