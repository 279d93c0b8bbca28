package conformance

import "github.com/toolparity/toolparity/conformance/internal/system"

// ShellQuote makes s one word for sh, whatever it holds. Use it for each path or
// argument that goes into a [Port]'s Command.
func ShellQuote(s string) string {
	return system.Quote(s)
}
