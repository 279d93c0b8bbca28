package shells

import "time"

// Config configures a [Handler]. The zero value runs foreground commands with
// sh -c in the working directory. The fields mean what they do in package
// builtins, where they are described.
type Config struct {
	Registry         *Registry
	Shell            []string
	Env              []string
	BaseDir          string
	ConfineToBaseDir bool
	KillGrace        time.Duration
	MaxOutputBytes   int
	MaxJobs          int
	KeepEscapees     bool
	AutoBackground   bool
	Plain            bool
}
