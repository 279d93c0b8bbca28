package files

import (
	"bytes"
	"context"
	"encoding/base64"
	"errors"
	"fmt"
	"io"
	"math"
	"os"
	"path/filepath"
	"strings"
	"unicode/utf8"

	"github.com/toolparity/toolparity/gen/tools"
	"github.com/toolparity/toolparity/pkg/files/internal/store"
	"github.com/toolparity/toolparity/pkg/files/internal/text"
	"github.com/toolparity/toolparity/pkg/internal/args"
	"github.com/toolparity/toolparity/pkg/internal/limits"
	"github.com/toolparity/toolparity/pkg/tool"
)

var media = map[string]tool.Part{
	".png":  {Type: "image", MimeType: "image/png"},
	".jpg":  {Type: "image", MimeType: "image/jpeg"},
	".jpeg": {Type: "image", MimeType: "image/jpeg"},
	".gif":  {Type: "image", MimeType: "image/gif"},
	".webp": {Type: "image", MimeType: "image/webp"},
	".pdf":  {Type: "file", MimeType: "application/pdf"},
	".mp3":  {Type: "audio", MimeType: "audio/mpeg"},
	".wav":  {Type: "audio", MimeType: "audio/wav"},
}

// Read implements [tools.ReadHandler].
func (h *Handler) Read(ctx context.Context, in tools.ReadArgs) (result tools.ReadResult, err error) {
	p, disk, err := h.reach(tools.ReadName, in.Path)
	if err != nil {
		return result, err
	}
	defer disk.Close()
	f, info, err := disk.OpenRegular(p, os.O_RDONLY)
	if err != nil {
		return result, err
	}
	defer f.Close()

	if part, isMedia := media[strings.ToLower(filepath.Ext(in.Path))]; isMedia {
		content, err := store.ReadAll(p, f, info)
		if part.Data = base64.StdEncoding.EncodeToString([]byte(content)); part.Type == "file" {
			part.Name = filepath.Base(in.Path)
		}
		result = tools.ReadMedia(in.Path, part.MimeType, len(content))
		result.Parts = []tool.Part{part}
		return result, err
	}

	head := make([]byte, 256)
	if n, _ := f.ReadAt(head, 0); text.IsUTF16(string(head[:n])) {
		return result, errUTF16(in.Path)
	}
	if in.Offset == nil && in.Limit == nil {
		var content string
		content, err = store.ReadAll(p, f, info)
		result = tools.ReadText(content)
	} else {
		limit := math.MaxInt
		if in.Limit != nil {
			limit = max(*in.Limit, 0)
		}
		result, err = readWindow(ctx, f, max(args.Value(in.Offset), 1), limit)
		err = p.Wrap(err)
	}
	if err == nil && !utf8.ValidString(result.Text) {
		err = fmt.Errorf("%s is not valid UTF-8 text", in.Path)
	}
	return result, err
}

// readWindow keeps limit lines from line first on, and only counts the others.
func readWindow(ctx context.Context, r io.Reader, first, limit int) (tools.ReadResult, error) {
	var window strings.Builder
	buffer := make([]byte, 256<<10)
	line, unfinished := 1, false // the line that comes next, and whether some of it has
	for {
		n, err := r.Read(buffer)
		switch {
		case ctx.Err() != nil:
			return tools.ReadResult{}, errCancelled
		case errors.Is(err, io.EOF):
			return windowResult(window.String(), first, limit, line, unfinished), nil
		case err != nil:
			return tools.ReadResult{}, err
		}
		data := buffer[:n]
		unfinished = !bytes.HasSuffix(data, []byte("\n"))
		if breaks := bytes.Count(data, []byte("\n")); line+breaks < first || line-first >= limit {
			line += breaks
			continue
		}
		for part := range bytes.Lines(data) {
			content, whole := bytes.CutSuffix(part, []byte("\n"))
			if index := line - first; index >= 0 && index < limit-1 {
				window.Write(part)
			} else if index >= 0 && index < limit {
				window.Write(content)
			}
			if whole {
				line++
			}
		}
		if window.Len() > limits.FileBytes {
			return tools.ReadResult{}, fmt.Errorf("the window is too large: the limit is %d MiB; ask for fewer lines", limits.FileBytes>>20)
		}
	}
}

func windowResult(window string, first, limit, nextLine int, unfinished bool) tools.ReadResult {
	result, total := tools.ReadText(window), nextLine-1
	if unfinished {
		total++
	}
	if total-first >= limit {
		result.Metadata = tools.ReadMetadata{Truncated: new(true), TotalLines: &total, NextOffset: new(first + limit)}
	}
	return result
}
