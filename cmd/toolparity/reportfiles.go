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

type reportFile struct {
	flag, what string
	write      func(io.Writer, conformance.Report) error
	path       string // empty if the flag is not given
}

type reportFiles []*reportFile

func reportFlags(cmd *cobra.Command) reportFiles {
	files := reportFiles{
		{flag: "json", what: "JSON", write: conformance.WriteJSON},
		{flag: "junit", what: "JUnit XML", write: conformance.WriteJUnit},
		{flag: "markdown", what: "Markdown", write: conformance.WriteMarkdown},
		{flag: "html", what: "one HTML page", write: conformance.WriteHTML},
	}
	for _, f := range files {
		cmd.Flags().StringVar(&f.path, f.flag, "", "write the report as "+f.what+" to `FILE`")
	}
	return files
}

// prepare fails early on a path that cannot be written, and empties an old
// report, which a command that fails would otherwise leave to be believed. It
// spares the files that the command reads.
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

func (f *reportFile) isAt(path string) bool {
	own, _ := os.Stat(f.path)
	other, _ := os.Stat(path)
	return own != nil && other != nil && os.SameFile(own, other)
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
	return nil
}

// publish prints the report, and writes it to each file that was asked for.
func (files reportFiles) publish(cmd *cobra.Command, report conformance.Report) error {
	err := conformance.WriteText(cmd.OutOrStdout(), report)
	for _, f := range files {
		if f.path != "" {
			err = errors.Join(err, f.save(report))
		}
	}
	return err
}

func (f *reportFile) save(report conformance.Report) error {
	var out bytes.Buffer
	if err := f.write(&out, report); err != nil {
		return err
	}
	return os.WriteFile(f.path, out.Bytes(), 0o666)
}
