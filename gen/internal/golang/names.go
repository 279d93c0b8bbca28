package golang

import (
	"go/token"
	"go/types"
	"regexp"
	"slices"
	"strings"
)

var (
	wordPattern = regexp.MustCompile(`[A-Z]+[a-z0-9]*|[a-z0-9]+`)
	initialisms = []string{"ID", "URL", "HTML", "HTTP", "JSON", "UTF8", "UTF16"}

	// Generated functions use these beside their parameters.
	namesInUse = []string{"tool", "strconv", describedTool}
)

// exported turns snake_case, kebab-case and camelCase into a Go name.
func exported(name string) string {
	var out strings.Builder
	for _, word := range wordPattern.FindAllString(name, -1) {
		upper := strings.ToUpper(word)
		if slices.Contains(initialisms, upper) {
			out.WriteString(upper)
		} else {
			out.WriteString(upper[:1] + word[1:])
		}
	}
	return out.String()
}

// parameterName turns the name of a placeholder into one that hides no other.
func parameterName(name string) string {
	firstWord := wordPattern.FindString(name)
	id := strings.ToLower(firstWord) + exported(strings.TrimPrefix(name, firstWord))
	isTaken := token.IsKeyword(id) || types.Universe.Lookup(id) != nil || slices.Contains(namesInUse, id)
	if isTaken {
		return id + "Name"
	}
	return id
}

// fieldTypeName names the type of a struct's field, should it need a name.
// WebfetchFormat reads better than WebfetchArgsFormat.
func fieldTypeName(structName, property string) string {
	return strings.TrimSuffix(structName, "Args") + exported(property)
}
