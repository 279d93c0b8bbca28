//go:build linux

package launcher

import (
	"bytes"
	"errors"
	"math/rand/v2"
	"os"
	"path/filepath"
	"testing"
)

func TestStderrIsKeptApartOnRequest(t *testing.T) {
	const script = "echo one; echo two >&2; echo three"
	s := newTestSupervisor(t, nativeBackend())

	var both bytes.Buffer
	<-startScriptWith(t, s, script, Command{Output: sinkTo(&both)}).ended
	if both.String() != "one\ntwo\nthree\n" {
		t.Errorf("together: %q", &both)
	}

	var stdout, stderr bytes.Buffer
	<-startScriptWith(t, s, script, Command{Output: sinkTo(&stdout), Stderr: sinkTo(&stderr)}).ended
	if stdout.String() != "one\nthree\n" || stderr.String() != "two\n" {
		t.Errorf("apart: %q and %q", &stdout, &stderr)
	}
}

// A forgetfulSink reads into memory of its own, and overwrites that at once.
type forgetfulSink struct {
	memory   [50_000]byte
	total    int
	sawFlood bool
}

func (s *forgetfulSink) Receive(_ []byte, read func([]byte) int) {
	s.total += read(s.memory[:])
	clear(s.memory[:])
	if floods.Load() > 0 {
		s.sawFlood = true
	}
}

func TestCopyIsExactDuringAFlood(t *testing.T) {
	want := make([]byte, 8*floodBytes+1)
	_, _ = rand.NewChaCha8([32]byte{}).Read(want)
	path := filepath.Join(t.TempDir(), "random")
	must(t, os.WriteFile(path, want, 0o600))

	var sink forgetfulSink
	var copied bytes.Buffer
	s := newTestSupervisor(t, nativeBackend())
	<-startScriptWith(t, s, "cat '"+path+"'", Command{Output: &sink, Copy: &copied}).ended

	if !sink.sawFlood {
		t.Error("the output was never taken for a flood")
	}
	if sink.total != len(want) {
		t.Errorf("the sink got %d bytes of %d", sink.total, len(want))
	}
	if !bytes.Equal(copied.Bytes(), want) {
		t.Errorf("the copy differs; it has %d bytes of %d", copied.Len(), len(want))
	}
}

type brokenWriter struct {
	calls int
}

func (w *brokenWriter) Write([]byte) (int, error) {
	w.calls++
	return 0, errors.New("broken")
}

func TestBrokenCopyIsDropped(t *testing.T) {
	const size = 300_000 // more than one read
	var output bytes.Buffer
	var broken brokenWriter
	s := newTestSupervisor(t, nativeBackend())
	<-startScriptWith(t, s, "head -c 300000 /dev/zero", Command{Output: sinkTo(&output), Copy: &broken}).ended

	if broken.calls != 1 {
		t.Errorf("the copy was written to %d times", broken.calls)
	}
	if output.Len() != size {
		t.Errorf("the output has %d bytes of %d", output.Len(), size)
	}
}

func TestReadAllocatesNothing(t *testing.T) {
	b := nativeBackend()
	ends, err := b.newPipe()
	must(t, err)
	writeEnd := os.NewFile(uintptr(ends.write), "pipe")
	defer writeEnd.Close()
	var sink forgetfulSink
	p := newOutputPipe(b, ends.read, destination{sink: &sink})
	defer p.close()

	data := []byte("output")
	allocations := testing.AllocsPerRun(100, func() {
		_, _ = writeEnd.Write(data)
		p.deliverOnce()
	})
	if allocations > 0 || sink.total == 0 {
		t.Errorf("%v allocations a read, and %d bytes in all", allocations, sink.total)
	}
}
