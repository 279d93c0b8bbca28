// Package conformancetest runs the toolparity suite under "go test".
//
// [Run] calls [conformance.Run] once, and then turns the report into subtests:
// one for each port, and below that one for each scenario.
package conformancetest

import (
	"testing"

	"github.com/toolparity/toolparity/conformance"
	"github.com/toolparity/toolparity/conformance/internal/render"
	"github.com/toolparity/toolparity/conformance/internal/words"
	"github.com/toolparity/toolparity/conformance/report"
)

// Run runs the suite, and reports each scenario as a subtest PORT/ID of t.
// Skips and known deviations are skipped subtests.
//
//	func TestConformance(t *testing.T) {
//		conformancetest.Run(t, conformance.Config{
//			Ports: []conformance.Port{{Name: "mine", Command: "go run ./driver"}},
//			Tier:  "core",
//		})
//	}
//
// The scenarios run, in parallel, before the first subtest. So "go test -run"
// narrows what is reported, and Config.Run what is run.
func Run(t *testing.T, c conformance.Config) {
	t.Helper()
	r, err := conformance.Run(t.Context(), c)
	if err != nil {
		t.Fatal(err)
	}
	if r.LeftOut > 0 {
		t.Logf("Scenarios left out because they wait more than 10 s: %d. Set Config.Thorough to run them.", r.LeftOut)
	}
	for _, note := range r.Notes {
		t.Log(note)
	}
	for _, p := range r.Ports {
		t.Run(p.Name, func(t *testing.T) { reportPort(t, p) })
	}
}

func reportPort(t *testing.T, p report.Port) {
	for _, problem := range p.Problems {
		t.Error(words.Visible(problem))
	}
	for _, note := range p.Notes {
		t.Log(words.Visible(note))
	}
	for _, sc := range p.Scenarios {
		t.Run(sc.ID, func(t *testing.T) { reportScenario(t, sc) })
	}
}

func reportScenario(t *testing.T, sc report.Scenario) {
	switch sc.Status {
	case report.Passed:
		// A subtest that says nothing passes.
	case report.Skipped:
		t.Skip(sc.Reason)
	case report.Known:
		t.Skip("known deviation: " + sc.Reason)
	default:
		t.Error("\n" + render.Failure(sc))
	}
}
