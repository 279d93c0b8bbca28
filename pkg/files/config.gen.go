// Code generated from spec/ by "make generate". DO NOT EDIT.

package files

// Config configures a [Handler]. The zero value works in the working
// directory.
type Config struct {
	// The base folder: relative paths start there, and commands run there. The
	// default is the working directory at the time when the toolkit is made.
	BaseDir string

	// Refuse paths that lead outside the base folder, a command's workdir
	// included. This does not restrict what a command does.
	ConfineToBaseDir bool
}

// withDefaults returns c with the spec's default for each option that is not
// set.
func (c Config) withDefaults() Config {
	return c
}
