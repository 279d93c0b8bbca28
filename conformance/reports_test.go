package conformance_test

import (
	"bytes"
	"encoding/xml"
	"fmt"
	"io"
	"slices"
	"strings"
	"testing"

	"github.com/toolparity/toolparity/conformance"
	"github.com/toolparity/toolparity/conformance/report"
)

// hostileScenario fails on a port with the variable BAD. Its name and its output
// would then be markup, or would steer a terminal, if a report let them through.
const hostileScenario = `@id:disputed
	Scenario: <b>|</b>
	When I run "[ -z $BAD ] || printf \"` + hostileOutput + `\""
	Then the result is ""`

const hostileOutput = `</pre></details><script>document.title='run'</script> ]]> | \\` + "`" + ` \\033[2J \\001`

// hostileReport has two ports that disagree on one scenario of three.
func hostileReport(t *testing.T) conformance.Report {
	c := configFor(t, echoScenario("agreed"), "@needs:ambiguousSignalExit "+echoScenario("skipped"), hostileScenario)
	c.Ports = []conformance.Port{
		{Name: "good", Command: ourDriver()},
		{Name: "bad", Command: "BAD=1 " + ourDriver()},
	}
	r, err := conformance.Run(t.Context(), c)
	if err != nil || r.Ports[1].Failed != 1 {
		t.Fatalf("want one failure: %+v, %v", r, err)
	}
	r.Ports[1].Scenarios[2].Failure.Stderr = "\x1b[2J\x01\x00<script>\n\n# not a heading"
	return r
}

func render(t *testing.T, write func(io.Writer, conformance.Report) error, r conformance.Report) string {
	t.Helper()
	var out bytes.Buffer
	if err := write(&out, r); err != nil {
		t.Fatal(err)
	}
	return out.String()
}

func TestOutputStaysTextInEveryReport(t *testing.T) {
	r := hostileReport(t)
	formats := map[string]struct {
		write  func(io.Writer, conformance.Report) error
		markup []string
	}{
		"text":     {write: conformance.WriteText},
		"JUnit":    {write: conformance.WriteJUnit, markup: []string{"<script"}},
		"Markdown": {write: conformance.WriteMarkdown, markup: []string{"<script", "\n\n# not"}},
		"HTML":     {write: conformance.WriteHTML, markup: []string{"<script"}},
		"JSON":     {write: conformance.WriteJSON, markup: []string{"<script"}},
	}
	for name, format := range formats {
		t.Run(name, func(t *testing.T) {
			text := render(t, format.write, r)
			expectAll(t, text, "document.title")
			expectNone(t, text, "\x00", "\x01", "\x1b")
			expectNone(t, text, format.markup...)
		})
	}
}

type xmlElement struct {
	Attributes []xml.Attr `xml:",any,attr"`
}

func (e xmlElement) attributeNames() string {
	var names []string
	for _, attribute := range e.Attributes {
		names = append(names, attribute.Name.Local)
	}
	return strings.Join(names, " ")
}

func TestJUnitCountsAndKeepsToJenkinsAttributes(t *testing.T) {
	text := render(t, conformance.WriteJUnit, hostileReport(t))
	var root struct {
		xmlElement
		Cases []xmlElement `xml:"testsuite>testcase"`
	}
	if err := xml.Unmarshal([]byte(text), &root); err != nil {
		t.Fatal(err)
	}
	if got := root.attributeNames(); got != "name tests failures errors time" {
		t.Errorf("the root has the attributes %s", got)
	}
	if got := root.Cases[0].attributeNames(); got != "name classname time" {
		t.Errorf("a test case has the attributes %s", got)
	}
	expectAll(t, text, `<testsuites name="toolparity" tests="6" failures="1" errors="0"`, `<failure type="mismatch"`)
	if skips := strings.Count(text, "<skipped"); skips != 2 {
		t.Errorf("got %d skips, want 2", skips)
	}
}

// portWithManyDeviations gives a long reason for each. Only its last is in core.
func portWithManyDeviations(name string) report.Port {
	const count = 130
	port := report.Port{Name: name}
	for i := range count {
		port.Scenarios = append(port.Scenarios, report.Scenario{
			ID:      fmt.Sprint("s", i),
			Tier:    "strict",
			Status:  report.Known,
			Reason:  strings.Repeat(fmt.Sprint(i, " "), 200),
			Failure: &report.Failure{},
		})
		port.Add(report.Known)
	}
	port.Scenarios[count-1].Tier = "core"
	return port
}

func TestTheJobSummaryFitsAScreenWithCoreFirst(t *testing.T) {
	const (
		ports       = 8
		screenLines = 40
	)
	r := conformance.Report{Format: report.CurrentFormat}
	for i := range ports {
		r.Ports = append(r.Ports, portWithManyDeviations(fmt.Sprint("port", i)))
	}
	text := render(t, conformance.WriteMarkdown, r)
	if strings.Count(text, "\n") > screenLines {
		t.Errorf("it is too long:\n%s", text)
	}
	if strings.Count(text, "- core:") != ports {
		t.Errorf("a deviation in core is missing:\n%s", text)
	}
	if strings.LastIndex(text, "- core:") > strings.Index(text, "- strict:") {
		t.Errorf("core does not come first:\n%s", text)
	}
}

func TestDifferentDescriptionsAreShown(t *testing.T) {
	c := configFor(t, echoScenario("a"))
	c.Ports = []conformance.Port{
		{Name: "ours", Command: ourDriver()},
		{Name: "other", Command: editedDriver(`s/List the files/Count the files/`)},
	}
	r, err := conformance.Run(t.Context(), c)
	if err != nil {
		t.Fatal(err)
	}
	expectAll(t, render(t, conformance.WriteText, r), "in different words: glob.")
	expectAll(t, render(t, conformance.WriteHTML, r), "List the files", "Count the files")
}

func requirements(ids ...string) []report.Requirement {
	var all []report.Requirement
	for _, id := range ids {
		all = append(all, report.Requirement{ID: id})
	}
	return all
}

func TestMergedRequirementsAreInOrder(t *testing.T) {
	a := conformance.Report{
		Ports:        []report.Port{{Name: "a"}},
		Requirements: requirements("TOOL-2", "TOOL-10", "JOB-2"),
	}
	b := conformance.Report{
		Ports:        []report.Port{{Name: "b"}},
		Requirements: requirements("TOOL-1", "TOOL-2", "TOOL-3", "JOB-1"),
	}
	merged, err := conformance.Merge(a, b)
	if err != nil {
		t.Fatal(err)
	}
	want := requirements("TOOL-1", "TOOL-2", "TOOL-3", "TOOL-10", "JOB-1", "JOB-2")
	if !slices.Equal(merged.Requirements, want) {
		t.Errorf("got %v", merged.Requirements)
	}
}

func TestAReportIsReadBackWhole(t *testing.T) {
	written := render(t, conformance.WriteJSON, hostileReport(t))
	savedOnWindows := "\ufeff" + strings.ReplaceAll(written, "\n", "\r\n")
	r, err := conformance.ReadJSON(strings.NewReader(savedOnWindows))
	if err != nil {
		t.Fatal(err)
	}
	if again := render(t, conformance.WriteJSON, r); again != written {
		t.Errorf("it has become:\n%s", again)
	}
}

func TestADamagedReportIsRefused(t *testing.T) {
	written := render(t, conformance.WriteJSON, hostileReport(t))
	edited := func(from, to string) string { return strings.Replace(written, from, to, 1) }
	reportByError := map[string]string{
		"upgrade toolparity": edited(`"format": 2`, `"format": 3`),
		"has a failure":      edited(`"status": "failed"`, `"status": "passed"`),
		"unknown status":     edited(`"status": "passed"`, `"status": "green"`),
		"unknown tier":       edited(`"tier": "core"`, `"tier": "basic"`),
		"unknown kind":       edited(`"kind": "mismatch"`, `"kind": "odd"`),
		"totals":             edited(`"failed": 1`, `"failed": 0`),
		"comes twice":        edited(`"name": "bad"`, `"name": "good"`),
		"no format":          "{}",
		"not a JSON report":  written[:len(written)/2],
	}
	for want, text := range reportByError {
		_, err := conformance.ReadJSON(strings.NewReader(text))
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("want %q, got %v", want, err)
		}
	}
}
