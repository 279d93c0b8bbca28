package diff

import (
	"bytes"
	"compress/zlib"
	"crypto/sha1"
	"encoding/ascii85"
	"fmt"
	"io"
	"slices"
	"strings"
)

const (
	base85Digits = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz!#$%&()*+-;<=>?@^_`{|}~"
	lineLengths  = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz"
)

// binaryPatch gives the new content in git's binary form, which is ASCII.
func binaryPatch(before, after Side) string {
	var compressed bytes.Buffer
	writer, _ := zlib.NewWriterLevel(&compressed, zlib.BestSpeed) // a valid level
	_, _ = io.WriteString(writer, after.Content)
	_ = writer.Close()

	var out strings.Builder
	fmt.Fprintf(&out, "index %x..%x\nGIT binary patch\nliteral %d\n", objectID(before), objectID(after), len(after.Content))
	for line := range slices.Chunk(compressed.Bytes(), len(lineLengths)) {
		out.WriteByte(lineLengths[len(line)-1])
		for group := range slices.Chunk(line, 4) {
			var padded [4]byte
			var digits [5]byte
			copy(padded[:], group)
			if ascii85.Encode(digits[:], padded[:]) == 1 { // Ascii85 abbreviates zero
				copy(digits[:], "!!!!!")
			}
			for _, digit := range digits {
				out.WriteByte(base85Digits[digit-'!'])
			}
		}
		out.WriteByte('\n')
	}
	return out.String() + "\n"
}

func objectID(s Side) (id [sha1.Size]byte) {
	if s.Mode != 0 {
		id = sha1.Sum(fmt.Appendf(nil, "blob %d\x00%s", len(s.Content), s.Content))
	}
	return id
}
