package main

import (
	"fmt"
	"os"
	"path/filepath"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/toolparity/toolparity/gen/tools"
	"github.com/toolparity/toolparity/spec"
)

// optionFlags read a toolkit's options from a JSON file and from flags. Each
// flag is turned into what the file would say, so both get the same checks.
type optionFlags struct {
	file  string
	flags *pflag.FlagSet
}

func addOptionFlags(cmd *cobra.Command) *optionFlags {
	o := &optionFlags{flags: cmd.Flags()}
	o.flags.StringVar(&o.file, "config", "", "read options from the JSON `FILE`; flags override it")
	for _, flag := range optionFlagTable {
		flag.addTo(cmd)
	}
	return o
}

// read returns the file's options, overridden by the flags that were given.
func (o *optionFlags) read() (tools.Options, error) {
	values, err := o.readFile()
	if err != nil {
		return tools.Options{}, fmt.Errorf("--config %s: %w", o.file, err)
	}
	for _, flag := range optionFlagTable {
		if !o.flags.Changed(flag.name) {
			continue
		}
		if err := flag.setIn(values, o.flags); err != nil {
			return tools.Options{}, fmt.Errorf("--%s: %w", flag.name, err)
		}
	}
	return tools.ParseOptions(values)
}

// readFile returns the file's options as JSON values, once they are checked.
func (o *optionFlags) readFile() (map[string]any, error) {
	if o.file == "" {
		return map[string]any{}, nil
	}
	values, err := spec.ReadObject(os.DirFS(filepath.Dir(o.file)), filepath.Base(o.file))
	if err != nil {
		return nil, err
	}
	_, err = tools.ParseOptions(values)
	return values, err
}
