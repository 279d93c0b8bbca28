package spec

import (
	"regexp"
	"slices"
	"strings"

	"github.com/toolparity/toolparity/spec/internal/jsontree"
)

func (l *loader) readOptions(root *jsontree.Node) {
	if root == nil {
		return
	}
	l.spec.Options = l.readRootSchema(root)
	for _, option := range l.spec.Options.Properties {
		n := root.Get("properties").Get(option.Name)
		if isSwitch := l.boolean(n, "x-switch"); isSwitch {
			l.spec.Switches = append(l.spec.Switches, switchesOf(option)...)
		}
		l.readFlags(n, option)
	}
}

// switchesOf returns the option's own name, or those that it may list.
func switchesOf(option Property) []string {
	if option.Items != nil {
		return option.Items.Enum
	}
	return []string{option.Name}
}

// readFlags adds the flag of an option, and those of its properties. A property
// has one only if it asks for it.
func (l *loader) readFlags(n *jsontree.Node, option Property) {
	l.readFlag(n, Flag{Name: kebabCase(option.Name), Option: option.Name, Schema: option.Schema})
	for _, p := range option.Properties {
		property := n.Get("properties").Get(p.Name)
		if property.Get("x-flag") != nil {
			name := kebabCase(option.Name) + "-" + kebabCase(p.Name)
			l.readFlag(property, Flag{Name: name, Option: option.Name, Property: p.Name, Schema: p.Schema})
		}
	}
}

// readFlag completes flag with what the x-flag of its schema says, and adds it.
func (l *loader) readFlag(schema *jsontree.Node, flag Flag) {
	flag.Syntax = usualSyntax(flag.Schema)
	n := schema.Get("x-flag")
	if n != nil && n.Scalar == false {
		return
	}
	if usable := l.checkObject(n, nil, "name", "help", "syntax", "alone"); usable {
		flag.Help = l.text(n, "help")
		flag.Alone = l.boolean(n, "alone")
		if n.Get("name") != nil {
			flag.Name = l.readFlagName(n)
		}
		if n.Get("syntax") != nil {
			flag.Syntax = l.readFlagSyntax(n, flag.Schema)
		}
	}
	l.spec.Flags = append(l.spec.Flags, flag)
}

func (l *loader) readFlagName(xFlag *jsontree.Node) string {
	name := l.text(xFlag, "name")
	if !namePattern.MatchString(name) {
		l.unsupportedName(xFlag.Get("name"), name)
	}
	return name
}

func (l *loader) readFlagSyntax(xFlag *jsontree.Node, s *Schema) FlagSyntax {
	syntax := FlagSyntax(l.text(xFlag, "syntax"))
	if fitting := fittingSyntaxes(s); !slices.Contains(fitting, syntax) {
		l.unsupported(xFlag.Get("syntax"), "the syntax %q does not fit this option; these do: %v", syntax, fitting)
	}
	return syntax
}

func usualSyntax(s *Schema) FlagSyntax { return fittingSyntaxes(s)[0] }

// fittingSyntaxes returns the ways in which a flag can spell a value of s, the
// usual one first.
func fittingSyntaxes(s *Schema) []FlagSyntax {
	switch {
	case s.Type == "boolean":
		return []FlagSyntax{BooleanSyntax}
	case s.Type == "number", s.Type == "integer":
		return []FlagSyntax{NumberSyntax}
	case s.Type == "string":
		return []FlagSyntax{TextSyntax, FolderSyntax}
	case s.Items != nil && s.Items.Type == "string":
		return []FlagSyntax{ListSyntax, WordsSyntax}
	case s.Values != nil && s.Values.Type == "string":
		return []FlagSyntax{PairsSyntax}
	case s.Values != nil && s.Values.Type == "boolean":
		return []FlagSyntax{JSONSyntax, ToolsOffSyntax}
	}
	return []FlagSyntax{JSONSyntax}
}

var wordStart = regexp.MustCompile(`([a-z0-9])([A-Z])`)

// kebabCase turns maxJobs and max_jobs into max-jobs.
func kebabCase(name string) string {
	name = wordStart.ReplaceAllString(name, "$1-$2")
	return strings.ToLower(strings.ReplaceAll(name, "_", "-"))
}
