//go:build !linux || portable

package system

import "os"

// SetAttribute is not supported: only on Linux must a port keep attributes.
func SetAttribute(*os.File, string) error { return &Lack{What: ExtendedAttributes} }

// Attribute has no meaning here.
func Attribute(*os.File) string { return "" }
