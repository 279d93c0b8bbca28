package conformance_test

import (
	"bytes"
	"encoding/xml"
	"fmt"
	"io"
	"strings"
	"testing"

	"github.com/toolparity/toolparity/conformance"
	"github.com/toolparity/toolparity/conformance/report"
)

// hostileReport has two ports that disagree on one scenario of three.
func hostileReport(t *testing.T) conformance.Report {
	const hostile = `</pre></details><script>document.title='run'</script> ]]> | ` + "`" + ` \\033[2J \\001`
	dir := features(t, echoes("agreed"), "@needs:ambiguousSignalExit "+echoes("skipped"),
		"@id:disputed\nScenario: <b>|</b>\nWhen I run \"[ -z $BAD ] || printf \\\""+strings.ReplaceAll(hostile, "`", "\\\\`")+"\\\"\"\nThen the result is \"\"\n")
	r, err := conformance.Run(t.Context(), conformance.Config{FeaturesDir: dir, Ports: []conformance.Port{
		{Name: "good", Command: ourDriver()}, {Name: "bad", Command: "BAD=1 " + ourDriver()},
	}})
	if err != nil || r.Ports[1].Failed != 1 {
		t.Fatalf("%+v, %v", r, err)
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
	for name, c := range map[string]struct {
		write     func(io.Writer, conformance.Report) error
		forbidden []string
	}{
		"text":     {conformance.WriteText, nil},
		"JUnit":    {conformance.WriteJUnit, []string{"<script"}},
		"Markdown": {conformance.WriteMarkdown, []string{"<script", "\n\n# not"}},
		"HTML":     {conformance.WriteHTML, []string{"<script"}},
		"JSON":     {conformance.WriteJSON, []string{"<script"}},
	} {
		text := render(t, c.write, r)
		expectAll(t, text, "document.title")
		for _, forbidden := range append(c.forbidden, "\x00", "\x01", "\x1b") {
			if strings.Contains(text, forbidden) {
				t.Errorf("%q got into the %s report:\n%s", forbidden, name, text)
			}
		}
	}
}

func TestJUnitCountsAndKeepsToJenkinsAttributes(t *testing.T) {
	type element struct {
		Attributes []xml.Attr `xml:",any,attr"`
	}
	var root struct {
		element
		Cases []element `xml:"testsuite>testcase"`
	}
	text := render(t, conformance.WriteJUnit, hostileReport(t))
	if err := xml.Unmarshal([]byte(text), &root); err != nil {
		t.Fatal(err)
	}
	names := func(e element) (all []string) {
		for _, attribute := range e.Attributes {
			all = append(all, attribute.Name.Local)
		}
		return all
	}
	if got := fmt.Sprint(names(root.element), names(root.Cases[0])); got != "[name tests failures errors time] [name classname time]" {
		t.Error(got)
	}
	expectAll(t, text, `<testsuites name="toolparity" tests="6" failures="1" errors="0"`, `<failure type="mismatch"`)
	if skips := strings.Count(text, "<skipped"); skips != 2 {
		t.Errorf("%d skips", skips)
	}
}

func TestTheJobSummaryFitsAScreenWithCoreFirst(t *testing.T) {
	r := conformance.Report{Format: report.CurrentFormat}
	for p := range 8 {
		port := report.Port{Name: fmt.Sprint("port", p)}
		for i := range 130 {
			sc := report.Scenario{ID: fmt.Sprint("s", i), Tier: "strict", Status: report.Known, Reason: strings.Repeat(fmt.Sprint(i, " "), 200), Failure: &report.Failure{}}
			if i == 129 {
				sc.Tier = "core"
			}
			port.Scenarios = append(port.Scenarios, sc)
			port.Add(sc.Status)
		}
		r.Ports = append(r.Ports, port)
	}
	text := render(t, conformance.WriteMarkdown, r)
	if strings.Count(text, "\n") > 40 || strings.LastIndex(text, "- core:") > strings.Index(text, "- strict:") || strings.Count(text, "- core:") != 8 {
		t.Error(text)
	}
}

func TestDifferentDescriptionsAreShown(t *testing.T) {
	r, err := conformance.Run(t.Context(), conformance.Config{FeaturesDir: features(t, echoes("a")), Ports: []conformance.Port{
		{Name: "ours", Command: ourDriver()},
		{Name: "other", Command: rewriting(`s/List the files/Count the files/`)},
	}})
	if err != nil {
		t.Fatal(err)
	}
	expectAll(t, render(t, conformance.WriteText, r), "in different words: glob.")
	expectAll(t, render(t, conformance.WriteHTML, r), "List the files", "Count the files")
}

func TestMergedRequirementsAreInOrder(t *testing.T) {
	part := func(port string, ids ...string) conformance.Report {
		r := conformance.Report{Ports: []report.Port{{Name: port}}}
		for _, id := range ids {
			r.Requirements = append(r.Requirements, report.Requirement{ID: id})
		}
		return r
	}
	merged, err := conformance.Merge(part("a", "TOOL-2", "TOOL-10", "JOB-2"), part("b", "TOOL-1", "TOOL-2", "TOOL-3", "JOB-1"))
	want := part("", "TOOL-1", "TOOL-2", "TOOL-3", "TOOL-10", "JOB-1", "JOB-2").Requirements
	if err != nil || fmt.Sprint(merged.Requirements) != fmt.Sprint(want) {
		t.Error(merged.Requirements, err)
	}
}

func TestAReportIsReadBackWhole(t *testing.T) {
	written := render(t, conformance.WriteJSON, hostileReport(t))
	r, err := conformance.ReadJSON(strings.NewReader("\ufeff" + strings.ReplaceAll(written, "\n", "\r\n")))
	if err != nil {
		t.Fatal(err)
	}
	if again := render(t, conformance.WriteJSON, r); again != written {
		t.Errorf("it has become:\n%s", again)
	}
	for _, c := range []struct{ from, to, want string }{
		{`"format": 2`, `"format": 3`, "upgrade toolparity"},
		{`"status": "failed"`, `"status": "passed"`, "has a failure"},
		{`"status": "passed"`, `"status": "green"`, "unknown status"},
		{`"failed": 1`, `"failed": 0`, "totals"},
		{`"name": "bad"`, `"name": "good"`, "comes twice"},
		{written, "{}", "no format"},
		{written, written[:len(written)/2], "not a JSON report"},
	} {
		if _, err := conformance.ReadJSON(strings.NewReader(strings.Replace(written, c.from, c.to, 1))); !strings.Contains(fmt.Sprint(err), c.want) {
			t.Errorf("want %q, got %v", c.want, err)
		}
	}
}
