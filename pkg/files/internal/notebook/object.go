package notebook

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"slices"

	"github.com/toolparity/toolparity/pkg/internal/limits"
)

// An object is a JSON object that keeps the order of its keys, and the way in
// which its keys and values are written.
type object []member

type member struct {
	name     string // the key, decoded
	rawKey   []byte // with its quotes and escapes
	rawValue json.RawMessage
}

// parseObject takes an object apart. data must be valid JSON.
func parseObject(data []byte) (object, error) {
	decoder := json.NewDecoder(bytes.NewReader(data))
	if first, _ := decoder.Token(); first != json.Delim('{') {
		return nil, errors.New("expected a JSON object")
	}
	var o object
	for decoder.More() {
		m, err := parseMember(decoder, data)
		if err != nil {
			return nil, err
		}
		// Readers disagree on which of the two counts, so an edit might not show.
		if o.index(m.name) >= 0 {
			return nil, fmt.Errorf("the key %s occurs twice", m.rawKey)
		}
		// That check takes quadratic time, so the keys must be few.
		if len(o) == limits.NotebookKeys {
			return nil, errors.New("an object has more keys than any notebook's")
		}
		o = append(o, m)
	}
	return o, nil
}

// parseMember reads the next key and value from a decoder of data.
func parseMember(decoder *json.Decoder, data []byte) (member, error) {
	start := decoder.InputOffset()
	key, err := decoder.Token()
	if err != nil {
		return member{}, err
	}
	end := decoder.InputOffset()

	var m member
	m.name, _ = key.(string) // every key is one
	m.rawKey = bytes.TrimLeft(data[start:end], ", \t\r\n")
	err = decoder.Decode(&m.rawValue)
	return m, err
}

// index returns the position of the member with that name, or -1.
func (o object) index(name string) int {
	return slices.IndexFunc(o, func(m member) bool { return m.name == name })
}

// get decodes a member. It returns the zero value for one that is absent or of
// another type.
func get[T any](o object, name string) T {
	var value T
	if i := o.index(name); i >= 0 {
		_ = json.Unmarshal(o[i].rawValue, &value)
	}
	return value
}

// set gives a member a value. A new member goes where Jupyter, which sorts keys,
// would put it.
func (o *object) set(name string, rawValue []byte) {
	if i := o.index(name); i >= 0 {
		(*o)[i].rawValue = rawValue
		return
	}
	position := slices.IndexFunc(*o, func(m member) bool { return m.name > name })
	if position < 0 {
		position = len(*o)
	}
	*o = slices.Insert(*o, position, member{name: name, rawKey: encode(name), rawValue: rawValue})
}

func (o *object) remove(name string) {
	*o = slices.DeleteFunc(*o, func(m member) bool { return m.name == name })
}

// json puts the object together again, without indenting it.
func (o object) json() []byte {
	members := make([][]byte, len(o))
	for i, m := range o {
		members[i] = slices.Concat(m.rawKey, []byte(":"), m.rawValue)
	}
	return joinJSON("{", members, "}")
}

// joinJSON puts commas between items, and brackets around them.
func joinJSON(opening string, items [][]byte, closing string) []byte {
	return slices.Concat([]byte(opening), bytes.Join(items, []byte(",")), []byte(closing))
}

// encode returns value as JSON. Like Jupyter, it leaves <, > and & as they are.
func encode[T string | []string](value T) []byte {
	var out bytes.Buffer
	encoder := json.NewEncoder(&out)
	encoder.SetEscapeHTML(false)
	_ = encoder.Encode(value) // strings always encode
	return bytes.TrimSpace(out.Bytes())
}
