// Package notebook changes cells of a Jupyter notebook, and respells nothing else.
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
	root      object
	cells     []object
	bom, crlf bool
}

// Parse reads a notebook of format 4.
func Parse(content string) (*Notebook, error) {
	content, bom := strings.CutPrefix(content, text.BOM)
	data := []byte(content)
	if err := json.Unmarshal(data, new(json.RawMessage)); err != nil {
		return nil, err
	}
	root, err := parseObject(data)
	if err != nil {
		return nil, err
	}
	n := &Notebook{root: root, bom: bom, crlf: strings.Contains(content, "\r\n")}
	cells := get[[]json.RawMessage](root, "cells")
	if cells == nil {
		return nil, errors.New(`it has no list of "cells", as notebooks have from format 4 on`)
	}
	for i, raw := range cells {
		cell, err := parseObject(raw)
		if err != nil {
			return nil, fmt.Errorf("cell %d: %w", i, err)
		}
		n.cells = append(n.cells, cell)
	}
	return n, nil
}

// Len returns the number of cells.
func (n *Notebook) Len() int { return len(n.cells) }

// Find returns the index of the cell with that id, or -1.
func (n *Notebook) Find(id string) int {
	return slices.IndexFunc(n.cells, func(cell object) bool { return get[string](cell, "id") == id })
}

// Replace sets a cell's source, and its type unless that is empty. The outputs
// of the old source go.
func (n *Notebook) Replace(i int, cellType, source string) {
	cell := &n.cells[i]
	if cellType != "" {
		cell.set("cell_type", encode(cellType))
	}
	cell.set("source", encode(text.Lines(source)))
	if get[string](*cell, "cell_type") != "code" {
		cell.remove("outputs", "execution_count")
		return
	}
	cell.set("outputs", []byte("[]"))
	cell.set("execution_count", []byte("null"))
	cell.remove("attachments")
}

// Insert adds a cell so that it has index i.
func (n *Notebook) Insert(i int, cellType, source string) {
	var cell object
	cell.set("metadata", []byte("{}"))
	// Ids are required from format 4.5 on, and forbidden before.
	if major := get[float64](n.root, "nbformat"); major > 4 || major == 4 && get[float64](n.root, "nbformat_minor") >= 5 {
		cell.set("id", encode(n.newID(source)))
	}
	n.cells = slices.Insert(n.cells, i, cell)
	n.Replace(i, cellType, source)
}

// newID is derived from the source, so that the same edit gives the same file.
func (n *Notebook) newID(source string) string {
	sum := sha256.Sum256(fmt.Append(nil, len(n.cells), source))
	for n.Find(hex.EncodeToString(sum[:4])) >= 0 {
		sum = sha256.Sum256(sum[:])
	}
	return hex.EncodeToString(sum[:4])
}

// Delete removes a cell.
func (n *Notebook) Delete(i int) { n.cells = slices.Delete(n.cells, i, i+1) }

// String gives the file as Jupyter lays it out, with the line breaks it had.
func (n *Notebook) String() string {
	cells := make([][]byte, len(n.cells))
	for i, cell := range n.cells {
		cells[i] = cell.bytes()
	}
	n.root.set("cells", join("[", cells, "]"))
	var out bytes.Buffer
	if n.bom {
		out.WriteString(text.BOM)
	}
	_ = json.Indent(&out, n.root.bytes(), "", " ") // every part is valid JSON
	out.WriteByte('\n')
	if n.crlf {
		return text.ToCRLF(out.String())
	}
	return out.String()
}
