package files

import (
	"context"
	"encoding/base64"
	"fmt"
	"io"
	"path/filepath"
	"strings"
	"unicode/utf8"

	"github.com/toolparity/toolparity/gen/tools"
	"github.com/toolparity/toolparity/pkg/files/internal/store"
	"github.com/toolparity/toolparity/pkg/files/internal/text"
	"github.com/toolparity/toolparity/pkg/internal/workspace"
	"github.com/toolparity/toolparity/pkg/tool"
)

// The types of the parts that read returns.
const (
	imagePart = "image"
	audioPart = "audio"
	filePart  = "file"
)

// mediaParts lists, by extension, the files that read returns as a part of the
// result instead of as its text.
var mediaParts = map[string]tool.Part{
	".png":  {Type: imagePart, MimeType: "image/png"},
	".jpg":  {Type: imagePart, MimeType: "image/jpeg"},
	".jpeg": {Type: imagePart, MimeType: "image/jpeg"},
	".gif":  {Type: imagePart, MimeType: "image/gif"},
	".webp": {Type: imagePart, MimeType: "image/webp"},
	".pdf":  {Type: filePart, MimeType: "application/pdf"},
	".mp3":  {Type: audioPart, MimeType: "audio/mpeg"},
	".wav":  {Type: audioPart, MimeType: "audio/wav"},
}

// Read implements [tools.ReadHandler].
func (h *Handler) Read(ctx context.Context, in tools.ReadArgs) (tools.ReadResult, error) {
	p, err := h.workspace.Resolve(tools.ReadName, in.Path)
	if err != nil {
		return tools.ReadResult{}, err
	}
	disk, err := h.workspace.Open()
	if err != nil {
		return tools.ReadResult{}, err
	}
	defer disk.Close()
	file, info, err := disk.OpenRegular(p)
	if err != nil {
		return tools.ReadResult{}, err
	}
	defer file.Close()

	if part, ok := mediaParts[strings.ToLower(filepath.Ext(in.Path))]; ok {
		return readMedia(p, file, info.Size(), part)
	}
	if isUTF16(file) {
		return tools.ReadResult{}, errUTF16(in.Path)
	}

	var result tools.ReadResult
	if in.Offset == nil && in.Limit == nil {
		result, err = readWhole(p, file, info.Size())
	} else {
		result, err = readWindow(ctx, p, file, in)
	}
	if err != nil {
		return tools.ReadResult{}, err
	}
	if !utf8.ValidString(result.Text) {
		return tools.ReadResult{}, fmt.Errorf("%s is not valid UTF-8 text", in.Path)
	}
	return result, nil
}

// readMedia puts a file's bytes into part, which has its types already.
func readMedia(p workspace.Path, file io.Reader, size int64, part tool.Part) (tools.ReadResult, error) {
	content, err := store.ReadAll(p, file, size)
	if err != nil {
		return tools.ReadResult{}, err
	}
	part.Data = base64.StdEncoding.EncodeToString([]byte(content))
	if part.Type == filePart {
		part.Name = filepath.Base(p.Given)
	}
	result := tools.ReadMedia(p.Given, part.MimeType, len(content))
	result.Parts = []tool.Part{part}
	return result, nil
}

func isUTF16(file io.ReaderAt) bool {
	head := make([]byte, text.UTF16ProbeBytes)
	n, _ := file.ReadAt(head, 0) // the read that follows reports any real error
	return text.IsUTF16(string(head[:n]))
}

func readWhole(p workspace.Path, file io.Reader, size int64) (tools.ReadResult, error) {
	content, err := store.ReadAll(p, file, size)
	return tools.ReadText(content), err
}
