// Package notebook changes the cells of a Jupyter notebook.
//
// Decoding a notebook into Go values and encoding it again would reorder its keys
// and change how its numbers and strings are written. So [Parse] takes apart only
// the top object and the cells, and keeps each value as raw JSON (object.go). The
// methods of [Notebook] replace some of those values, and [Notebook.String] puts
// the file together again. Apart from the edit, only its indentation can change.
package notebook

import (
	"bytes"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/toolparity/toolparity/pkg/files/internal/text"
)

// A Notebook is a parsed .ipynb file.
type Notebook struct {
	root     object // its "cells" are out of date until String is called
	cells    []object
	hasBOM   bool
	usesCRLF bool
}

// Parse reads a notebook of format 4.
func Parse(content string) (*Notebook, error) {
	content, hasBOM := strings.CutPrefix(content, text.BOM)
	data := []byte(content)

	// Unlike json.Valid, this says what is wrong.
	if err := json.Unmarshal(data, new(json.RawMessage)); err != nil {
		return nil, err
	}
	root, err := parseObject(data)
	if err != nil {
		return nil, err
	}
	cells, err := parseCells(root)
	if err != nil {
		return nil, err
	}
	return &Notebook{
		root:     root,
		cells:    cells,
		hasBOM:   hasBOM,
		usesCRLF: strings.Contains(content, "\r\n"),
	}, nil
}

func parseCells(root object) ([]object, error) {
	rawCells := get[[]json.RawMessage](root, "cells")
	if rawCells == nil {
		return nil, errors.New(`it has no list of "cells", as notebooks have from format 4 on`)
	}
	var cells []object
	for i, raw := range rawCells {
		cell, err := parseObject(raw)
		if err != nil {
			return nil, fmt.Errorf("cell %d: %w", i, err)
		}
		cells = append(cells, cell)
	}
	return cells, nil
}

// Len returns the number of cells.
func (n *Notebook) Len() int {
	return len(n.cells)
}

// Find returns the index of the first cell with that id.
func (n *Notebook) Find(id string) (index int, found bool) {
	for i, cell := range n.cells {
		if get[string](cell, "id") == id {
			return i, true
		}
	}
	return 0, false
}

// Replace sets a cell's source, and drops the outputs of the old one. An empty
// cellType leaves the type as it is.
func (n *Notebook) Replace(i int, cellType, source string) {
	cell := &n.cells[i]
	if cellType != "" {
		cell.set("cell_type", encode(cellType))
	}
	cell.set("source", encode(text.Lines(source)))

	// The format requires some keys of a code cell, and forbids them in any other.
	if get[string](*cell, "cell_type") == "code" {
		cell.set("outputs", []byte("[]"))
		cell.set("execution_count", []byte("null"))
		cell.remove("attachments")
	} else {
		cell.remove("outputs")
		cell.remove("execution_count")
	}
}

// Insert adds a cell so that it has index i.
func (n *Notebook) Insert(i int, cellType, source string) {
	var cell object
	cell.set("metadata", []byte("{}"))
	if n.needsCellIDs() {
		cell.set("id", encode(n.newID(source)))
	}
	n.cells = slices.Insert(n.cells, i, cell)
	n.Replace(i, cellType, source)
}

// needsCellIDs reports whether the format is 4.5 or later. Those require ids, and
// earlier ones forbid them.
func (n *Notebook) needsCellIDs() bool {
	major := get[float64](n.root, "nbformat")
	minor := get[float64](n.root, "nbformat_minor")
	if major == 4 {
		return minor >= 5
	}
	return major > 4
}

// newID returns an id that no cell has. It is derived from the source, so that
// the same edit gives the same file.
func (n *Notebook) newID(source string) string {
	const idBytes = 4
	sum := sha256.Sum256(fmt.Append(nil, len(n.cells), source))
	for {
		id := hex.EncodeToString(sum[:idBytes])
		if _, taken := n.Find(id); !taken {
			return id
		}
		sum = sha256.Sum256(sum[:])
	}
}

// Delete removes a cell.
func (n *Notebook) Delete(i int) {
	n.cells = slices.Delete(n.cells, i, i+1)
}

// String returns the file as Jupyter lays it out, with the line breaks and the
// byte order mark that it had.
func (n *Notebook) String() string {
	cells := make([][]byte, len(n.cells))
	for i, cell := range n.cells {
		cells[i] = cell.json()
	}
	n.root.set("cells", joinJSON("[", cells, "]"))

	const jupyterIndent = " "
	var out bytes.Buffer
	if n.hasBOM {
		out.WriteString(text.BOM)
	}
	_ = json.Indent(&out, n.root.json(), "", jupyterIndent) // every part is valid JSON
	out.WriteByte('\n')
	if n.usesCRLF {
		return text.ToCRLF(out.String())
	}
	return out.String()
}
