package jsontree

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"strconv"
	"unicode/utf8"
)

const maxDepth = 64

var newline = []byte("\n")

type parser struct {
	file    string
	data    []byte
	decoder *json.Decoder

	// line is the line at countedTo, so that each newline is counted only once.
	line      int
	countedTo int
}

// Parse reads one JSON document. It refuses duplicate keys, numbers that no
// float64 holds, and nesting beyond 64 levels.
func Parse(file string, data []byte) (*Node, *Error) {
	for i, line := range bytes.Split(data, newline) {
		if !utf8.Valid(line) {
			return nil, &Error{File: file, Line: i + 1, Text: "not valid UTF-8; save the file as UTF-8"}
		}
	}
	p := &parser{file: file, data: data, decoder: json.NewDecoder(bytes.NewReader(data)), line: 1}
	p.decoder.UseNumber()
	root, err := p.readValue("", 0)
	if err != nil {
		return nil, p.locate(err)
	}
	if _, err := p.decoder.Token(); !errors.Is(err, io.EOF) {
		return nil, p.locate(errors.New("text after the end of the JSON document"))
	}
	return root, nil
}

// locate adds the line to err.
func (p *parser) locate(err error) *Error {
	if isSyntaxError(err) {
		// The token stream's offsets are approximate; a whole-document pass is exact.
		exact := json.Unmarshal(p.data, new(json.RawMessage))
		if syntax, ok := errors.AsType[*json.SyntaxError](exact); ok {
			before := p.data[:max(syntax.Offset-1, 0)]
			return &Error{File: p.file, Line: 1 + bytes.Count(before, newline), Text: "invalid JSON: " + syntax.Error()}
		}
	}
	return &Error{File: p.file, Line: p.currentLine(), Text: err.Error()}
}

func isSyntaxError(err error) bool {
	var syntax *json.SyntaxError
	return errors.As(err, &syntax) || errors.Is(err, io.EOF) || errors.Is(err, io.ErrUnexpectedEOF)
}

func (p *parser) currentLine() int {
	offset := int(p.decoder.InputOffset())
	p.line += bytes.Count(p.data[p.countedTo:offset], newline)
	p.countedTo = offset
	return p.line
}

func (p *parser) readValue(pointer string, depth int) (*Node, error) {
	if depth > maxDepth {
		return nil, fmt.Errorf("nested more than %d levels deep", maxDepth)
	}
	token, err := p.decoder.Token()
	if err != nil {
		return nil, err
	}
	n := &Node{File: p.file, Line: p.currentLine(), Pointer: pointer, Kind: Null}
	switch token := token.(type) {
	case bool:
		n.Kind = Boolean
		n.Scalar = token
	case string:
		n.Kind = String
		n.Scalar = token
	case json.Number:
		number, err := token.Float64()
		if err != nil {
			return nil, fmt.Errorf("the number %.40s is out of range", token)
		}
		n.Kind = Number
		n.Scalar = number
	case json.Delim:
		if token == '{' {
			return n, p.readObject(n, depth)
		}
		return n, p.readArray(n, depth)
	}
	return n, nil
}

// readObject reads the fields that follow a {, and the closing }.
func (p *parser) readObject(n *Node, depth int) error {
	n.Kind = Object
	n.Fields = map[string]*Node{}
	for p.decoder.More() {
		token, err := p.decoder.Token()
		if err != nil {
			return err
		}
		key, _ := token.(string)
		if first := n.Fields[key]; first != nil {
			return fmt.Errorf("duplicate key %q (first on line %d)", key, first.Line)
		}
		field, err := p.readValue(n.Pointer+"/"+escapePointer.Replace(key), depth+1)
		if err != nil {
			return err
		}
		n.Fields[key] = field
		n.Keys = append(n.Keys, key)
	}
	_, err := p.decoder.Token()
	return err
}

// readArray reads the items that follow a [, and the closing ].
func (p *parser) readArray(n *Node, depth int) error {
	n.Kind = Array
	for p.decoder.More() {
		item, err := p.readValue(n.Pointer+"/"+strconv.Itoa(len(n.Items)), depth+1)
		if err != nil {
			return err
		}
		n.Items = append(n.Items, item)
	}
	_, err := p.decoder.Token()
	return err
}
