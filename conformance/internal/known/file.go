package known

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"

	"github.com/toolparity/toolparity/conformance/internal/fault"
	"github.com/toolparity/toolparity/spec"
)

const (
	oldestFormat = 1

	// currentFormat added the capabilities, the shared reasons and the pins. A list
	// of format 1 is one of format 2 without them.
	currentFormat = 2

	// maxFileBytes is the most that [spec.ReadObject] reads.
	maxFileBytes = 1 << 20
)

// A file is a list as it is stored.
type file struct {
	Format       int      `json:"format"`
	Capabilities []string `json:"capabilities,omitzero"`

	// Reasons holds those that several entries share, by the tag of their outline
	// or requirement.
	Reasons map[string]string `json:"reasons,omitempty"`

	Deviations []*entry `json:"deviations"`
}

func readFile(dir, name string) (file, error) {
	// ReadObject knows byte order marks, the limit, duplicate keys and lines.
	object, err := spec.ReadObject(os.DirFS(dir), name)
	if err != nil {
		return file{}, err
	}
	f, err := decode(object)
	if err != nil {
		return file{}, err
	}
	if err := f.checkReasons(); err != nil {
		return file{}, err
	}
	if err := f.checkEntries(); err != nil {
		return file{}, err
	}
	return f, nil
}

func decode(object map[string]any) (file, error) {
	data, _ := json.Marshal(object) // it came from JSON
	decoder := json.NewDecoder(bytes.NewReader(data))
	decoder.DisallowUnknownFields()
	var f file
	err := decoder.Decode(&f)

	// This comes first, because a newer format may well have unknown fields.
	if f.Format > currentFormat {
		return file{}, fmt.Errorf("format %d is newer than this version reads (%d); upgrade toolparity", f.Format, currentFormat)
	}
	if err != nil || f.Format < oldestFormat {
		expected := fmt.Errorf(`expected {"format": %d, "deviations": [{"id": …, "reason": …}]}`, currentFormat)
		return file{}, errors.Join(expected, err)
	}
	return f, nil
}

func (f file) checkReasons() error {
	for tag, reason := range f.Reasons {
		isKnownTag := strings.HasPrefix(tag, outlinePrefix) || strings.HasPrefix(tag, requirementPrefix)
		if !isKnownTag {
			return fmt.Errorf("a shared reason belongs to %sOUTLINE or %sREQUIREMENT, not to %q", outlinePrefix, requirementPrefix, tag)
		}
		if strings.TrimSpace(reason) == "" {
			return fmt.Errorf("the reason of %s is empty", tag)
		}
	}
	return nil
}

func (f file) checkEntries() error {
	listed := map[string]bool{}
	for i, e := range f.Deviations {
		if e == nil || e.ID == "" {
			return fmt.Errorf("entry %d needs an id and a reason", i+1)
		}
		if listed[e.ID] {
			return fmt.Errorf("%s is listed twice", e.ID)
		}
		listed[e.ID] = true

		for _, kind := range e.kinds() {
			if !slices.Contains(fault.Verdicts(), kind) {
				return fmt.Errorf("%s has the kind %q, which is none of %v", e.ID, kind, fault.Verdicts())
			}
		}
	}
	return nil
}

// write refuses to write a file that could not be read again.
func (f file) write(path string) error {
	var out bytes.Buffer
	encoder := json.NewEncoder(&out)
	encoder.SetEscapeHTML(false)
	encoder.SetIndent("", "  ")
	if err := encoder.Encode(f); err != nil {
		return err
	}
	if out.Len() > maxFileBytes {
		return fmt.Errorf("%s would have %d bytes, and the limit is %d; record one tier or fewer scenarios", path, out.Len(), maxFileBytes)
	}
	return replaceFile(path, out.Bytes())
}
