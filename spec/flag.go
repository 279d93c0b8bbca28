package spec

// A Flag is an option as a command line spells it. An option has one unless its
// x-flag is false.
type Flag struct {
	Name   string // without the dashes
	Help   string // empty if the first sentence of the option's description will do
	Syntax FlagSyntax

	// Option is the name of the option that the flag sets. If the flag sets only
	// one property of an object, Property names that.
	Option, Property string

	// Alone is true if setting Property drops the object's other properties.
	Alone bool

	Schema *Schema // of what the flag sets
}

// A FlagSyntax says how the text of a flag becomes the value of an option.
type FlagSyntax string

// These follow from the type of the option.
const (
	BooleanSyntax FlagSyntax = "boolean" // no text, or =false
	NumberSyntax  FlagSyntax = "number"  // a whole number
	TextSyntax    FlagSyntax = "text"    // a string
	ListSyntax    FlagSyntax = "list"    // an array of strings, split at commas
	PairsSyntax   FlagSyntax = "pairs"   // NAME=VALUE, added to a map of strings
	JSONSyntax    FlagSyntax = "json"    // any other value
)

// These apply only where x-flag asks for them.
const (
	FolderSyntax   FlagSyntax = "folder"   // a string that shells complete as a folder
	WordsSyntax    FlagSyntax = "words"    // an array of strings, split at spaces
	ToolsOffSyntax FlagSyntax = "toolsOff" // names of tools, each set to false in a map
)
