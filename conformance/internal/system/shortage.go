package system

import (
	"errors"
	"math"
	"slices"
	"syscall"
)

// Unlimited stands for a limit that there is none of, or that cannot be told.
const Unlimited = math.MaxUint64

// IsShortage reports whether err means that the machine has run out of disk,
// descriptors, memory or processes, or that its disk is failing.
func IsShortage(err error) bool {
	code, ok := errors.AsType[syscall.Errno](err)
	return ok && slices.Contains([]syscall.Errno{
		syscall.ENOSPC, syscall.EDQUOT, syscall.EFBIG, syscall.EROFS, syscall.EIO,
		syscall.EMFILE, syscall.ENFILE, syscall.ENOMEM, syscall.EAGAIN,
	}, code)
}
