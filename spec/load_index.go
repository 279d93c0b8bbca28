package spec

import (
	"slices"

	"github.com/toolparity/toolparity/spec/internal/jsontree"
)

const (
	firstFormat  = 1
	newestFormat = 2
)

func (l *loader) readIndex(root *jsontree.Node) {
	if usable := l.checkObject(root, []string{"format", "capabilities", "messages"}, "description", "limits", "allowances"); !usable {
		return
	}
	l.spec.Format = l.count(root, "format")
	if l.spec.Format > newestFormat {
		l.fail(root.Get("format"), "format %d is not one this version reads (1 to %d); upgrade toolparity", l.spec.Format, newestFormat)
	}
	l.readLimits(root)
	l.readCapabilities(root)
	l.spec.Messages = l.readMessages(root)
}

func (l *loader) readLimits(index *jsontree.Node) {
	for name, n := range l.entries(index, "limits") {
		if usable := l.checkObject(n, []string{"value", "description"}); !usable {
			continue
		}
		l.spec.Limits = append(l.spec.Limits, Limit{
			Name:        name,
			Value:       l.count(n, "value"),
			Description: l.text(n, "description"),
			Pos:         position(n),
		})
	}
}

func (l *loader) readCapabilities(index *jsontree.Node) {
	allowances := l.readAllowances(index)
	for name := range l.entries(index, "capabilities") {
		l.spec.Capabilities = append(l.spec.Capabilities, Capability{
			Name:        name,
			Description: l.text(index.Get("capabilities"), name),
			Allowance:   slices.Contains(allowances, name),
		})
	}
}

func (l *loader) readAllowances(index *jsontree.Node) []string {
	var allowances []string
	if l.spec.Format == firstFormat {
		allowances = []string{"ambiguousSignalExit"} // that format has this one, and no way to say so
	}
	for _, n := range l.items(index, "allowances") {
		name, _ := n.Value().(string)
		if index.Get("capabilities").Get(name) == nil {
			l.fail(n, "an allowance must be the name of a capability")
		}
		allowances = append(allowances, name)
	}
	return allowances
}
