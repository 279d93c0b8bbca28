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
	// base85Digits are git's digits, from 0 to 84.
	base85Digits = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz!#$%&()*+-;<=>?@^_`{|}~"

	// Each line of a binary patch starts with one of these letters, which says how
	// many bytes the line holds, from 1 to 52.
	lengthLetters = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz"
	bytesPerLine  = len(lengthLetters)

	// Base 85 writes four bytes as five digits.
	groupBytes  = 4
	groupDigits = 5
)

// binaryPatch returns the new content in git's binary form, which is ASCII: the
// whole file, compressed and then written in base 85.
func binaryPatch(before, after Side) string {
	var out strings.Builder
	fmt.Fprintf(&out, "index %x..%x\n", objectID(before), objectID(after))
	fmt.Fprintf(&out, "GIT binary patch\nliteral %d\n", len(after.Content))
	for line := range slices.Chunk(compress(after.Content), bytesPerLine) {
		out.WriteByte(lengthLetters[len(line)-1])
		for group := range slices.Chunk(line, groupBytes) {
			writeBase85(&out, group)
		}
		out.WriteByte('\n')
	}
	out.WriteByte('\n')
	return out.String()
}

// objectID returns the name that git gives a file's content. It is all zeros for
// a file that does not exist.
func objectID(s Side) [sha1.Size]byte {
	if s.Mode == Absent {
		return [sha1.Size]byte{}
	}
	return sha1.Sum(fmt.Appendf(nil, "blob %d\x00%s", len(s.Content), s.Content))
}

func compress(content string) []byte {
	// Nothing here can fail: the level is valid, and a buffer takes every write.
	var compressed bytes.Buffer
	writer, _ := zlib.NewWriterLevel(&compressed, zlib.BestSpeed)
	_, _ = io.WriteString(writer, content)
	_ = writer.Close()
	return compressed.Bytes()
}

// writeBase85 writes up to four bytes. Git's base 85 is Ascii85 with other digits,
// and without its short forms.
func writeBase85(out *strings.Builder, group []byte) {
	const ascii85Zero = '!'
	var padded [groupBytes]byte
	copy(padded[:], group)

	var digits [groupDigits]byte
	written := ascii85.Encode(digits[:], padded[:])
	if written < groupDigits { // four zero bytes became "z"
		copy(digits[:], "!!!!!")
	}
	for _, digit := range digits {
		out.WriteByte(base85Digits[digit-ascii85Zero])
	}
}
