package builtins

import (
	"maps"
	"os"
	"slices"
	"time"

	"github.com/toolparity/toolparity/gen/tools"
	"github.com/toolparity/toolparity/pkg/internal/args"
	"github.com/toolparity/toolparity/pkg/shells"
)

// FromOptions converts options read from JSON by [tools.ParseOptions]. If they
// ask for background shells, the Config has a new registry, which the caller
// must close.
func FromOptions(o tools.Options) Config {
	c := Config{
		Disabled:         args.Value(o.Disabled) || !o.EnabledOrDefault(),
		Tools:            o.Tools,
		BaseDir:          args.Value(o.BaseDir),
		ConfineToBaseDir: args.Value(o.ConfineToBaseDir),
		Shell:            o.Shell,
		KillGrace:        args.Duration(args.Value(o.KillGraceMs), time.Millisecond),
		KeepEscapees:     args.Value(o.KeepEscapees),
		MaxOutputBytes:   args.Value(o.MaxOutputBytes),
		MaxJobs:          args.Value(o.MaxJobs),
		NotebookEdit:     args.Value(o.NotebookEdit),
		Extensions:       o.Extensions,
	}
	if args.Value(o.Background) {
		c.Background = shells.NewRegistry()
	}
	if o.WebSearch != nil {
		c.WebSearch = searchProvider(*o.WebSearch)
	}
	if len(o.Env) > 0 {
		c.Env = os.Environ()
		for _, name := range slices.Sorted(maps.Keys(o.Env)) {
			c.Env = append(c.Env, name+"="+o.Env[name])
		}
	}
	return c
}
