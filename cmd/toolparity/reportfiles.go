package main

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"

	"github.com/spf13/cobra"

	"github.com/toolparity/toolparity/conformance"
)

// A reportFile is one format in which a flag can ask for the report.
type reportFile struct {
	flag   string
	format string // as the flag's help names it
	write  func(io.Writer, conformance.Report) error
	path   string // empty if the flag is not given
}

// reportFiles has an entry for each format.
type reportFiles []*reportFile

func newReportFiles() reportFiles {
	return reportFiles{
		{flag: "json", format: "JSON", write: conformance.WriteJSON},
		{flag: "junit", format: "JUnit XML", write: conformance.WriteJUnit},
		{flag: "markdown", format: "Markdown", write: conformance.WriteMarkdown},
		{flag: "html", format: "one HTML page", write: conformance.WriteHTML},
	}
}

func (files reportFiles) addFlags(cmd *cobra.Command) {
	for _, f := range files {
		cmd.Flags().StringVar(&f.path, f.flag, "", "write the report as "+f.format+" to `FILE`")
	}
}

// prepare fails early on a path that cannot be written. It also empties an old
// report, or a reader could take that for the outcome of a command that failed.
// It spares the inputs, which the command has yet to read.
func (files reportFiles) prepare(inputs ...string) error {
	for _, f := range files {
		if f.path == "" || slices.ContainsFunc(inputs, f.isAt) {
			continue
		}
		if err := f.prepare(); err != nil {
			return fmt.Errorf("--%s: %w", f.flag, err)
		}
	}
	return nil
}

// publish prints the report, and writes it to each file that was asked for. One
// that cannot be written does not hold up the others.
func (files reportFiles) publish(cmd *cobra.Command, report conformance.Report) error {
	errs := []error{conformance.WriteText(cmd.OutOrStdout(), report)}
	for _, f := range files {
		if f.path != "" {
			errs = append(errs, f.save(report))
		}
	}
	return errors.Join(errs...)
}

// isAt reports whether path leads to this file, under whatever name.
func (f *reportFile) isAt(path string) bool {
	own, err := os.Stat(f.path)
	if err != nil {
		return false
	}
	other, err := os.Stat(path)
	return err == nil && os.SameFile(own, other)
}

func (f *reportFile) prepare() error {
	info, err := os.Lstat(f.path)
	switch {
	case err != nil:
		return os.MkdirAll(filepath.Dir(f.path), 0o777)
	case info.IsDir():
		return fmt.Errorf("%s is a folder", f.path)
	case info.Mode().IsRegular():
		return os.Truncate(f.path, 0)
	}
	return nil // a link or a device, such as /dev/stdout
}

func (f *reportFile) save(report conformance.Report) error {
	var out bytes.Buffer
	if err := f.write(&out, report); err != nil {
		return err
	}
	return os.WriteFile(f.path, out.Bytes(), 0o666)
}
