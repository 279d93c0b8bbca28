package main

import (
	"bytes"

	"github.com/dave/jennifer/jen"

	"github.com/toolparity/toolparity/spec"
)

// limitsFile is where the limits go, as seen from the folder of package tools.
// They are internal, because an exported constant could never change its value.
const limitsFile = "../../pkg/internal/limits/limits" + suffix

// generateLimits returns the source of package limits.
func generateLimits(s *spec.Spec) ([]byte, error) {
	g := &generator{file: jen.NewFile("limits"), declared: map[string]spec.Pos{}}
	g.file.HeaderComment(generatedNotice)
	g.file.PackageComment("Package limits holds the limits of the spec, for the tools to enforce.")
	for _, limit := range s.Limits {
		name := g.declare(exported(limit.Name), limit.Pos)
		g.document("%s is a limit: %s", name, limit.Description)
		g.file.Const().Id(name).Op("=").Lit(limit.Value)
	}
	if g.problems != nil {
		return nil, g.problems
	}
	var out bytes.Buffer
	err := g.file.Render(&out)
	return out.Bytes(), err
}
