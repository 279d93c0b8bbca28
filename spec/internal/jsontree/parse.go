// Package jsontree parses JSON into a tree that keeps what encoding/json
// forgets: the order of keys and the line of every value.
package jsontree

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"strconv"
	"strings"
	"unicode/utf8"
)

// MaxDepth is the deepest nesting that Parse accepts.
const MaxDepth = 64

// A Node is one JSON value and the place where it stands.
type Node struct {
	File    string
	Line    int
	Pointer string

	Kind   Kind
	Scalar any      // nil, bool, float64 or string
	Keys   []string // of an object, in the order written
	Fields map[string]*Node
	Items  []*Node

	// Definition is the last segment of the $ref that this node replaced.
	Definition string
}

// Kind is a JSON type, named as in JSON Schema.
type Kind string

// The JSON types.
const (
	Null    Kind = "null"
	Boolean Kind = "boolean"
	Number  Kind = "number"
	String  Kind = "string"
	Array   Kind = "array"
	Object  Kind = "object"
)

// An Error is a fault at a line of a file.
type Error struct {
	File string
	Line int
	Text string
}

func (e *Error) Error() string { return fmt.Sprintf("%s:%d: %s", e.File, e.Line, e.Text) }

// Get returns the field key of an object, or nil. A nil node has no fields.
func (n *Node) Get(key string) *Node {
	if n == nil {
		return nil
	}
	return n.Fields[key]
}

// Value returns the node as encoding/json would decode it into an interface.
func (n *Node) Value() any {
	switch n.Kind {
	case Object:
		fields := make(map[string]any, len(n.Keys))
		for key, field := range n.Fields {
			fields[key] = field.Value()
		}
		return fields
	case Array:
		items := make([]any, len(n.Items))
		for i, item := range n.Items {
			items[i] = item.Value()
		}
		return items
	default:
		return n.Scalar
	}
}

var (
	escapePointer   = strings.NewReplacer("~", "~0", "/", "~1")
	unescapePointer = strings.NewReplacer("~1", "/", "~0", "~")
)

// At follows a JSON pointer. It returns the deepest node on the way, and
// whether that is the one pointed at.
func (n *Node) At(pointer string) (*Node, bool) {
	for _, segment := range strings.Split(pointer, "/")[1:] {
		next := n.Get(unescapePointer.Replace(segment))
		if i, err := strconv.Atoi(segment); err == nil && i >= 0 && i < len(n.Items) {
			next = n.Items[i]
		}
		if next == nil {
			return n, false
		}
		n = next
	}
	return n, pointer == "" || pointer[0] == '/'
}

type parser struct {
	file    string
	data    []byte
	decoder *json.Decoder
	offset  int // newlines are counted up to here
	line    int
}

// Parse reads one JSON document. It refuses duplicate keys, numbers that no
// float64 holds, and nesting beyond [MaxDepth].
func Parse(file string, data []byte) (*Node, *Error) {
	p := &parser{file: file, data: data, decoder: json.NewDecoder(bytes.NewReader(data)), line: 1}
	for i, line := range bytes.Split(data, []byte("\n")) {
		if !utf8.Valid(line) {
			return nil, &Error{file, i + 1, "not valid UTF-8; save the file as UTF-8"}
		}
	}
	p.decoder.UseNumber()
	root, err := p.value("", 0)
	if err == nil {
		if _, trailing := p.decoder.Token(); !errors.Is(trailing, io.EOF) {
			err = errors.New("text after the end of the JSON document")
		}
	}
	if err != nil {
		return nil, p.locate(err)
	}
	return root, nil
}

func (p *parser) locate(err error) *Error {
	var syntax *json.SyntaxError
	if errors.As(err, &syntax) || errors.Is(err, io.EOF) || errors.Is(err, io.ErrUnexpectedEOF) {
		// The token stream's offsets are approximate; a whole-document pass is exact.
		if errors.As(json.Unmarshal(p.data, new(json.RawMessage)), &syntax) {
			line := 1 + bytes.Count(p.data[:max(syntax.Offset-1, 0)], []byte("\n"))
			return &Error{p.file, line, "invalid JSON: " + syntax.Error()}
		}
	}
	return &Error{p.file, p.currentLine(), err.Error()}
}

func (p *parser) currentLine() int {
	offset := int(p.decoder.InputOffset())
	p.line += bytes.Count(p.data[p.offset:offset], []byte("\n"))
	p.offset = offset
	return p.line
}

func (p *parser) value(pointer string, depth int) (*Node, error) {
	if depth > MaxDepth {
		return nil, fmt.Errorf("nested more than %d levels deep", MaxDepth)
	}
	token, err := p.decoder.Token()
	if err != nil {
		return nil, err
	}
	n := &Node{File: p.file, Line: p.currentLine(), Pointer: pointer, Kind: Null}
	switch token := token.(type) {
	case bool:
		n.Kind, n.Scalar = Boolean, token
	case string:
		n.Kind, n.Scalar = String, token
	case json.Number:
		n.Kind = Number
		if n.Scalar, err = token.Float64(); err != nil {
			return nil, fmt.Errorf("the number %.40s is out of range", token)
		}
	case json.Delim:
		if token == '{' {
			err = p.fields(n, depth)
		} else {
			err = p.items(n, depth)
		}
		if err == nil {
			_, err = p.decoder.Token()
		}
	}
	return n, err
}

func (p *parser) fields(n *Node, depth int) error {
	n.Kind, n.Fields = Object, map[string]*Node{}
	for p.decoder.More() {
		token, err := p.decoder.Token()
		if err != nil {
			return err
		}
		key, _ := token.(string)
		if first := n.Fields[key]; first != nil {
			return fmt.Errorf("duplicate key %q (first on line %d)", key, first.Line)
		}
		if n.Fields[key], err = p.value(n.Pointer+"/"+escapePointer.Replace(key), depth+1); err != nil {
			return err
		}
		n.Keys = append(n.Keys, key)
	}
	return nil
}

func (p *parser) items(n *Node, depth int) error {
	n.Kind = Array
	for p.decoder.More() {
		item, err := p.value(n.Pointer+"/"+strconv.Itoa(len(n.Items)), depth+1)
		if err != nil {
			return err
		}
		n.Items = append(n.Items, item)
	}
	return nil
}
