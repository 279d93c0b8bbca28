package builtins

import (
	"maps"
	"os"
	"slices"

	"github.com/toolparity/toolparity/gen/tools"
	"github.com/toolparity/toolparity/pkg/internal/args"
	"github.com/toolparity/toolparity/pkg/shells"
)

// FromOptions converts options read from JSON by [tools.ParseOptions]. If they
// ask for background shells, the Config has a new registry, which the caller
// must close.
func FromOptions(o tools.Options) Config {
	c := plainOptions(o)

	// The rest are the options that Go spells differently from JSON.
	if !o.EnabledOrDefault() {
		c.Disabled = true
	}
	if args.Value(o.Background) {
		c.Background = shells.NewRegistry()
	}
	if o.WebSearch != nil {
		c.WebSearch = searchProvider(*o.WebSearch)
	}
	if len(o.Env) > 0 {
		c.Env = hostEnvironmentWith(o.Env)
	}
	return c
}

func hostEnvironmentWith(variables map[string]string) []string {
	env := os.Environ()
	for _, name := range slices.Sorted(maps.Keys(variables)) {
		env = append(env, name+"="+variables[name])
	}
	return env
}
