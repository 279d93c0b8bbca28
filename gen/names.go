package main

import (
	"go/token"
	"go/types"
	"regexp"
	"slices"
	"strings"
)

var (
	words       = regexp.MustCompile(`[A-Z]+[a-z0-9]*|[a-z0-9]+`)
	initialisms = []string{"ID", "URL", "HTML", "HTTP", "JSON", "UTF8", "UTF16"}
)

// exported turns snake_case, kebab-case and camelCase into a Go name.
func exported(name string) string {
	var out strings.Builder
	for _, word := range words.FindAllString(name, -1) {
		if upper := strings.ToUpper(word); slices.Contains(initialisms, upper) {
			out.WriteString(upper)
		} else {
			out.WriteString(upper[:1] + word[1:])
		}
	}
	return out.String()
}

// parameter gives a name that shadows nothing a message constructor uses.
func parameter(name string) string {
	first := words.FindString(name)
	id := strings.ToLower(first) + exported(strings.TrimPrefix(name, first))
	if token.IsKeyword(id) || types.Universe.Lookup(id) != nil || id == "tool" || id == "strconv" {
		return id + "Name"
	}
	return id
}

// typePrefix starts the names of the types inside a struct: WebfetchFormat
// reads better than WebfetchArgsFormat.
func typePrefix(structName string) string { return strings.TrimSuffix(structName, "Args") }
