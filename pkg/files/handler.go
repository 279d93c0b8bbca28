package files

import (
	"sync"

	"github.com/toolparity/toolparity/pkg/internal/workspace"
)

// A Handler implements the file tools. It is safe for concurrent use.
type Handler struct {
	workspace workspace.Workspace

	// changing makes changes take turns. A lock for each path would not do,
	// because links give a file many paths.
	changing sync.Mutex
}

// NewHandler returns a handler. It fails only if it needs the working
// directory and that is gone.
func NewHandler(c Config) (*Handler, error) {
	c = c.withDefaults()
	w, err := workspace.New(c.BaseDir, c.ConfineToBaseDir)
	if err != nil {
		return nil, err
	}
	return &Handler{workspace: w}, nil
}
