package main

import (
	"fmt"
	"os"
	"path/filepath"
	"strconv"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/toolparity/toolparity/gen/tools"
	"github.com/toolparity/toolparity/spec"
)

// optionFlags are a toolkit's options as flags, over a configuration file.
type optionFlags struct {
	file  string
	flags *pflag.FlagSet
}

func addOptionFlags(cmd *cobra.Command) *optionFlags {
	o := &optionFlags{flags: cmd.Flags()}
	o.flags.StringVar(&o.file, "config", "", "read options from the JSON `FILE`; flags override it")
	dirFlag(cmd, new(string), "base-dir", "resolve relative paths and run commands in `DIR` (default: the working directory)")
	o.flags.Bool("confine", false, "refuse paths outside the base folder; this is no sandbox for commands")
	o.flags.Bool("background", false, "offer background shells")
	o.flags.Bool("notebook-edit", false, "offer notebook_edit")
	o.flags.StringSlice("extensions", nil, fmt.Sprint("switch on just these `NAMES` out of ", tools.AllExtensions()))
	o.flags.StringSlice("without", nil, "leave out these `TOOLS`")
	o.flags.Bool("disabled", false, "leave out every tool")
	o.flags.String("shell", "", "run commands with these `WORDS` (default \"sh -c\")")
	o.flags.StringArray("env", nil, "give commands the variable `NAME=VALUE`; repeatable")
	o.flags.Int("kill-grace-ms", tools.Options{}.KillGraceMsOrDefault(), "milliseconds between SIGTERM and SIGKILL")
	o.flags.Int("max-output-bytes", tools.Options{}.MaxOutputBytesOrDefault(), "the most unread output kept for one command")
	o.flags.Int("max-jobs", tools.Options{}.MaxJobsOrDefault(), "the most background jobs that run at once")
	o.flags.Bool("keep-escapees", false, "stop only a job's process group, so that daemons survive")
	o.flags.String("web-search", "", "offer websearch through these `WORDS`, which get the query and limit and print JSON hits")
	return o
}

// read returns the file's options under the flags'. defaults fills in the rest.
func (f *optionFlags) read(defaults func(*tools.Options)) (o tools.Options, err error) {
	if f.file != "" {
		values, err := spec.ReadObject(os.DirFS(filepath.Dir(f.file)), filepath.Base(f.file))
		if err == nil {
			o, err = tools.ParseOptions(values)
		}
		if err != nil {
			return o, fmt.Errorf("--config %s: %w", f.file, err)
		}
	}
	f.flags.Visit(func(flag *pflag.Flag) {
		if err == nil {
			err = setOption(&o, flag)
		}
	})
	defaults(&o)
	return o, err
}

func setOption(o *tools.Options, flag *pflag.Flag) error {
	text := flag.Value.String()
	var list []string
	if slice, ok := flag.Value.(pflag.SliceValue); ok {
		list = slice.GetSlice()
	}
	switches := map[string]**bool{"confine": &o.ConfineToBaseDir, "background": &o.Background, "notebook-edit": &o.NotebookEdit, "disabled": &o.Disabled, "keep-escapees": &o.KeepEscapees}
	numbers := map[string]**int{"kill-grace-ms": &o.KillGraceMs, "max-output-bytes": &o.MaxOutputBytes, "max-jobs": &o.MaxJobs}
	switch name := flag.Name; {
	case switches[name] != nil:
		*switches[name] = new(text == "true")
	case numbers[name] != nil:
		number, _ := strconv.Atoi(text) // the flag has parsed it
		*numbers[name] = &number
	case name == "base-dir":
		o.BaseDir = &text
	case name == "shell":
		o.Shell = strings.Fields(text)
	case name == "web-search":
		o.WebSearch = &tools.OptionsWebSearch{Command: strings.Fields(text)}
	case name == "extensions":
		o.Extensions = []tools.Extension{}
		for _, extension := range list {
			o.Extensions = append(o.Extensions, tools.Extension(extension))
		}
	case name == "without":
		return leaveOut(o, list)
	case name == "env":
		for _, variable := range list {
			key, value, ok := strings.Cut(variable, "=")
			if !ok {
				return fmt.Errorf("--env %q is not of the form NAME=VALUE", variable)
			}
			o.Env = with(o.Env, key, value)
		}
	}
	return nil
}

// leaveOut refuses a misspelt name, which would leave the tool on.
func leaveOut(o *tools.Options, names []string) error {
	s, err := spec.Load(spec.FS())
	for _, name := range names {
		if s.Tool(name) == nil {
			return fmt.Errorf("--without: there is no tool %q", name)
		}
		o.Tools = with(o.Tools, name, false)
	}
	return err
}

func with[V any](m map[string]V, key string, value V) map[string]V {
	if m == nil {
		m = map[string]V{}
	}
	m[key] = value
	return m
}
