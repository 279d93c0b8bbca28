package main

import (
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/toolparity/toolparity/spec"
)

// An optionFlag is the flag of one option. The generator makes one from each
// [spec.Flag].
type optionFlag struct {
	name        string
	option      string
	property    string // of the option, if the flag sets only that
	alone       bool   // setting that property drops the others
	syntax      spec.FlagSyntax
	help        string
	defaultText string

	choices    []string // the only words that it takes; nil for any
	choiceNoun string   // what one of those is called
}

func (f optionFlag) addTo(cmd *cobra.Command) {
	flags := cmd.Flags()
	switch f.syntax {
	case spec.BooleanSyntax:
		flags.Bool(f.name, false, f.usage())
	case spec.NumberSyntax:
		flags.Int(f.name, 0, f.usage())
	case spec.FolderSyntax:
		dirFlag(cmd, new(string), f.name, f.usage())
	case spec.ListSyntax, spec.ToolsOffSyntax:
		flags.StringSlice(f.name, nil, f.usage())
	case spec.PairsSyntax:
		flags.StringArray(f.name, nil, f.usage())
	default:
		flags.String(f.name, "", f.usage())
	}
	if f.defaultText != "" {
		flags.Lookup(f.name).DefValue = f.defaultText // only for the help: a flag that is not given sets nothing
	}
	if f.choices != nil {
		complete := cobra.FixedCompletions(f.choices, cobra.ShellCompDirectiveNoFileComp)
		_ = cmd.RegisterFlagCompletionFunc(f.name, complete) // fails only for a flag that does not exist
	}
}

// syntaxHints end the help of a flag. pflag shows the word in backquotes as the
// flag's value.
var syntaxHints = map[spec.FlagSyntax]string{
	spec.FolderSyntax: " (a `DIR`)",
	spec.ListSyntax:   " (a `LIST` with commas)",
	spec.WordsSyntax:  " (`WORDS` with spaces)",
	spec.PairsSyntax:  " (`NAME=VALUE`; repeatable)",
	spec.JSONSyntax:   " (in `JSON`)",
}

func (f optionFlag) usage() string {
	if strings.Contains(f.help, "`") { // the spec has named the value itself
		return f.help
	}
	usage := f.help + syntaxHints[f.syntax]
	if f.choices != nil {
		usage += ": " + strings.Join(f.choices, ", ")
	}
	return usage
}

// setIn puts the flag's value among the options.
func (f optionFlag) setIn(options map[string]any, flags *pflag.FlagSet) error {
	if f.property == "" {
		value, err := f.value(flags, options[f.option])
		options[f.option] = value
		return err
	}
	object := entriesOf(options[f.option])
	if f.alone {
		clear(object)
	}
	value, err := f.value(flags, object[f.property])
	object[f.property] = value
	options[f.option] = object
	return err
}

// value returns what the flag says as a JSON value. A flag for a map adds its
// entries to those from the file.
func (f optionFlag) value(flags *pflag.FlagSet, fromFile any) (any, error) {
	given := flags.Lookup(f.name).Value
	switch f.syntax {
	case spec.BooleanSyntax:
		return flags.GetBool(f.name)
	case spec.NumberSyntax:
		return flags.GetInt(f.name)
	case spec.ListSyntax:
		return f.array(itemsOf(given))
	case spec.WordsSyntax:
		return f.array(strings.Fields(given.String()))
	case spec.PairsSyntax:
		return addPairs(entriesOf(fromFile), itemsOf(given))
	case spec.ToolsOffSyntax:
		return f.switchOff(entriesOf(fromFile), itemsOf(given))
	case spec.JSONSyntax:
		var value any
		err := json.Unmarshal([]byte(given.String()), &value)
		return value, err
	}
	return given.String(), f.checkChoice(given.String())
}

// itemsOf returns what a repeatable flag has gathered.
func itemsOf(value pflag.Value) []string { return value.(pflag.SliceValue).GetSlice() }

// entriesOf returns a copy of a JSON object, which is empty if there is none.
func entriesOf(object any) map[string]any {
	entries := map[string]any{}
	existing, _ := object.(map[string]any)
	maps.Copy(entries, existing)
	return entries
}

func (f optionFlag) checkChoice(word string) error {
	if f.choices == nil || slices.Contains(f.choices, word) {
		return nil
	}
	return fmt.Errorf("unknown %s %q; known: %s", f.choiceNoun, word, strings.Join(f.choices, ", "))
}

func (f optionFlag) array(words []string) ([]any, error) {
	array := make([]any, len(words))
	for i, word := range words {
		if err := f.checkChoice(word); err != nil {
			return nil, err
		}
		array[i] = word
	}
	return array, nil
}

func addPairs(entries map[string]any, pairs []string) (map[string]any, error) {
	for _, pair := range pairs {
		name, value, isPair := strings.Cut(pair, "=")
		if !isPair {
			return nil, fmt.Errorf("%q is not of the form NAME=VALUE", pair)
		}
		entries[name] = value
	}
	return entries, nil
}

// switchOff refuses a misspelt name, which would leave the tool on.
func (f optionFlag) switchOff(entries map[string]any, toolNames []string) (map[string]any, error) {
	for _, name := range toolNames {
		if !slices.Contains(f.choices, name) {
			return nil, fmt.Errorf("there is no tool %q", name)
		}
		entries[name] = false
	}
	return entries, nil
}
