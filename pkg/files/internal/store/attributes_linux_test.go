//go:build !portable

package store_test

import (
	"encoding/binary"
	"errors"
	"os"
	"syscall"
	"testing"

	"golang.org/x/sys/unix"

	"github.com/toolparity/toolparity/pkg/internal/workspace/disktest"
)

func (f *fixture) setAttribute(name, attribute string, value []byte) {
	f.t.Helper()
	err := unix.Setxattr(f.path(name), attribute, value, 0)
	if errors.Is(err, unix.ENOTSUP) {
		f.t.Skip("this file system has no", attribute)
	}
	must(f.t, err)
}

func (f *fixture) attribute(name, attribute string) (string, error) {
	value := make([]byte, 1024)
	size, err := unix.Getxattr(f.path(name), attribute, value)
	if err != nil {
		return "", err
	}
	return string(value[:size]), nil
}

// failDescriptor returns a hook that fails the system calls on one file's descriptor.
func failDescriptor(isFile func(name string) bool) disktest.Hook {
	return func(step disktest.Step) error {
		if step.Op == disktest.Fd && isFile(step.Name) {
			return syscall.EBADF
		}
		return nil
	}
}

func TestAFileKeepsItsExtendedAttributes(t *testing.T) {
	isOld := func(name string) bool { return name == "plain" }
	for name, c := range map[string]struct {
		hook        disktest.Hook
		wantInPlace bool
	}{
		"they are copied":     {},
		"they cannot be read": {hook: failDescriptor(isOld), wantInPlace: true},
		"they cannot be set":  {hook: failDescriptor(isTemporary), wantInPlace: true},
	} {
		t.Run(name, func(t *testing.T) {
			f := newFixture(t)
			attributes := map[string]string{"user.colour": "dark green", "user.empty": ""}
			for attribute, value := range attributes {
				f.setAttribute("plain", attribute, []byte(value))
			}
			original := f.stat("plain")
			f.write("plain", longText)
			f.hook = c.hook
			f.commit()

			for attribute, want := range attributes {
				if got, err := f.attribute("plain", attribute); err != nil || got != want {
					t.Errorf("%s: got %q and %v, want %q", attribute, got, err, want)
				}
			}
			if inPlace := os.SameFile(f.stat("plain"), original); inPlace != c.wantInPlace {
				t.Errorf("rewritten in place: %v", inPlace)
			}
		})
	}
}

// accessListFor returns, in the kernel's form, a list that names one user.
func accessListFor(t *testing.T, uid int) []byte {
	type entry struct {
		Tag, Permissions uint16
		ID               uint32
	}
	const version = 2
	const owner, namedUser, group, mask, others = 0x01, 0x02, 0x04, 0x10, 0x20
	const readWrite = 6
	list := binary.LittleEndian.AppendUint32(nil, version)
	list, err := binary.Append(list, binary.LittleEndian, []entry{
		{Tag: owner, Permissions: readWrite},
		{Tag: namedUser, Permissions: readWrite, ID: uint32(uid)},
		{Tag: group},
		{Tag: mask, Permissions: readWrite},
		{Tag: others},
	})
	must(t, err)
	return list
}

func TestASwappedFileInheritsNoAccessListFromItsFolder(t *testing.T) {
	const accessList = "system.posix_acl_access"
	f := newFixture(t)
	f.setAttribute(".", "system.posix_acl_default", accessListFor(t, os.Getuid()))
	f.write("plain", longText)
	f.write("new", longText)
	f.commit()

	if _, err := f.attribute("plain", accessList); !errors.Is(err, unix.ENODATA) {
		t.Errorf("the old file should have no list, but asking for it gave the error %v", err)
	}
	if _, err := f.attribute("new", accessList); err != nil {
		t.Errorf("a new file should inherit the list: %v", err)
	}
}
