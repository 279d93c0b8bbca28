package wrongport

import (
	"time"
	"unicode/utf8"

	"github.com/toolparity/toolparity/conformance/driver"
)

const chunkBytes = 8192

// collectOutput reads the job's output until it ends.
func (j *job) collectOutput() {
	defer close(j.outputEnded)
	buffer := make([]byte, chunkBytes)
	for {
		n, err := j.output.Read(buffer)
		if err != nil {
			return
		}
		chunk := buffer[:n]
		switch j.variant {
		case losesLastOutput:
			time.Sleep(2 * time.Millisecond) // a reader that is a little behind
		case decodesChunks:
			characters := []rune(string(chunk)) // a part of one becomes U+FFFD
			chunk = []byte(string(characters))
		}
		j.addOutput(chunk)
	}
}

func (j *job) addOutput(chunk []byte) {
	j.mu.Lock()
	defer j.mu.Unlock()
	if j.variant == endsWithShell && !j.state.Running {
		return
	}
	j.unread = append(j.unread, chunk...)
}

// takeOutput returns the unread output, for a read that reports the given state.
func (j *job) takeOutput(reported driver.Shell) string {
	j.mu.Lock()
	defer j.mu.Unlock()

	end := len(j.unread)
	if reported.Running && j.variant != splitsCharacters {
		end = endOfWholeCharacters(j.unread) // the rest may yet come
	}
	text := string(j.unread[:end])

	if j.variant == racyReads {
		// Let another reader in before the text is marked as read.
		j.mu.Unlock()
		time.Sleep(time.Millisecond)
		j.mu.Lock()
		end = min(end, len(j.unread))
	}
	if j.variant != repeatsOutput {
		j.unread = j.unread[end:]
	}
	return text
}

// endOfWholeCharacters returns the length of data without a last character that
// is not complete.
func endOfWholeCharacters(data []byte) int {
	const longestIncomplete = utf8.UTFMax - 1
	for start := max(len(data)-longestIncomplete, 0); start < len(data); start++ {
		if !utf8.FullRune(data[start:]) {
			return start
		}
	}
	return len(data)
}
