package golang

import (
	"cmp"
	"fmt"
	"regexp"
	"strings"

	"github.com/dave/jennifer/jen"

	"github.com/toolparity/toolparity/spec"
)

const specPackage = module + "spec"

// The commands that take options have these flags already.
var reservedFlags = []string{"config", "format", "help"}

// flagsPackage holds the table from which the command makes a flag of each
// option. With it, the command need not load the spec whenever it starts.
func flagsPackage(s *spec.Spec) *goPackage {
	pkg := newPackage(module+"cmd/toolparity", "main")
	f := pkg.file("options")
	f.ImportName(specPackage, "spec")
	for _, name := range reservedFlags {
		f.claim("--"+name, spec.Pos{File: "the command toolparity"})
	}
	f.document("optionFlagTable describes the flag of each option.")
	f.Var().Id("optionFlagTable").Op("=").Index().Id("optionFlag").ValuesFunc(func(rows *jen.Group) {
		for _, flag := range s.Flags {
			f.claim("--"+flag.Name, flag.Schema.Pos)
			rows.Line().Values(f.flagFields(s, flag))
		}
		rows.Line()
	})
	return pkg
}

func (f *file) flagFields(s *spec.Spec, flag spec.Flag) jen.Dict {
	fields := jen.Dict{
		jen.Id("name"):   jen.Lit(flag.Name),
		jen.Id("option"): jen.Lit(flag.Option),
		jen.Id("syntax"): jen.Qual(specPackage, exported(string(flag.Syntax))+"Syntax"),
		jen.Id("help"):   jen.Lit(cmp.Or(flag.Help, asHelp(flag.Schema.Description))),
	}
	if flag.Property != "" {
		fields[jen.Id("property")] = jen.Lit(flag.Property)
	}
	if flag.Alone {
		fields[jen.Id("alone")] = jen.True()
	}
	if flag.Schema.Default != nil {
		fields[jen.Id("defaultText")] = jen.Lit(fmt.Sprint(f.goDefault(flag.Schema)))
	}
	if noun, choices := choicesOf(s, flag); choices != nil {
		fields[jen.Id("choiceNoun")] = jen.Lit(noun)
		fields[jen.Id("choices")] = jen.Index().String().ValuesFunc(func(values *jen.Group) {
			for _, choice := range choices {
				values.Lit(choice)
			}
		})
	}
	return fields
}

var sentenceBreak = regexp.MustCompile(`\. \p{Lu}`)

// asHelp makes a description look like the help of the other flags: one
// sentence, without a capital or a full stop.
func asHelp(description string) string {
	firstSentence := sentenceBreak.Split(description, 2)[0]
	help := lowerFirst(strings.TrimSuffix(firstSentence, "."))
	return strings.ReplaceAll(help, "`", "'") // pflag takes a word in backquotes for the name of the value
}

// choicesOf returns the only words that a flag takes, and what one is called.
func choicesOf(s *spec.Spec, flag spec.Flag) (noun string, choices []string) {
	if flag.Syntax == spec.ToolsOffSyntax {
		for _, t := range s.Tools {
			choices = append(choices, t.Name)
		}
		return "tool", choices
	}
	word := cmp.Or(flag.Schema.Items, flag.Schema)
	return cmp.Or(word.Definition, "value"), word.Enum
}
