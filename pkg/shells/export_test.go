package shells

import (
	"context"
	"io"
)

// CopyOutputTo gives the handler's commands a second reader.
func (h *Handler) CopyOutputTo(w io.Writer) {
	h.copyOutput = func(context.Context) io.Writer { return w }
}
