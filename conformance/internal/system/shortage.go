package system

import (
	"errors"
	"math"
	"slices"
	"syscall"
)

// Unlimited stands for a limit that does not exist, or that cannot be found out.
const Unlimited = math.MaxUint64

var shortages = []syscall.Errno{
	syscall.ENOSPC, syscall.EDQUOT, syscall.EFBIG, // room on the disk
	syscall.EROFS, syscall.EIO, // a failing disk
	syscall.EMFILE, syscall.ENFILE, // descriptors
	syscall.ENOMEM, // memory
	syscall.EAGAIN, // processes
}

// IsShortage reports whether err means that the machine has run out of disk,
// descriptors, memory or processes, or that its disk is failing.
func IsShortage(err error) bool {
	code, ok := errors.AsType[syscall.Errno](err)
	return ok && slices.Contains(shortages, code)
}
