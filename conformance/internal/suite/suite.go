package suite

import (
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"

	"github.com/toolparity/toolparity/spec"
)

// A Suite is a folder of feature files.
type Suite struct {
	Scenarios []*Scenario
	Sources   map[string][]byte // the text of each file, by its name
	Doubts    spec.Problems     // what may be a mistake, but does not stop a run

	spec *spec.Spec
}

// Version returns a digest of the spec and the feature files. Line ends and the
// layout of the spec's JSON do not count.
func (s *Suite) Version() string {
	const shownBytes = 6
	digest := sha256.New()
	// JSON sorts the keys of a map, so equal contents give equal bytes.
	_ = json.NewEncoder(digest).Encode([]any{s.spec.Documents, s.Sources})
	return hex.EncodeToString(digest.Sum(nil)[:shownBytes])
}
