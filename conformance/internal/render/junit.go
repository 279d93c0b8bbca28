package render

import (
	"encoding/xml"
	"io"

	"github.com/toolparity/toolparity/conformance/internal/runner"
	"github.com/toolparity/toolparity/conformance/report"
)

type junitCounts struct {
	Tests    int     `xml:"tests,attr"`
	Failures int     `xml:"failures,attr"`
	Errors   int     `xml:"errors,attr"`
	Skipped  int     `xml:"skipped,attr"`
	Time     float64 `xml:"time,attr"`
}

type junitSuites struct {
	XMLName xml.Name `xml:"testsuites"`
	Name    string   `xml:"name,attr"`
	junitCounts
	Suites []junitSuite `xml:"testsuite"`
}

type junitSuite struct {
	Name string `xml:"name,attr"`
	junitCounts
	Cases []junitCase `xml:"testcase"`
}

type junitCase struct {
	Name    string     `xml:"name,attr"`
	Class   string     `xml:"classname,attr"`
	File    string     `xml:"file,attr,omitempty"`
	Line    int        `xml:"line,attr,omitempty"`
	Time    float64    `xml:"time,attr"`
	Failure *junitNote `xml:"failure"`
	Error   *junitNote `xml:"error"`
	Skipped *junitNote `xml:"skipped"`
}

type junitNote struct {
	Message string `xml:"message,attr"`
	Text    string `xml:",chardata"`
}

func (c *junitCounts) add(tc junitCase) {
	c.Tests++
	switch {
	case tc.Failure != nil:
		c.Failures++
	case tc.Error != nil:
		c.Errors++
	case tc.Skipped != nil:
		c.Skipped++
	}
}

// JUnit writes a report as JUnit XML. It has a failure or an error exactly when
// the run did not succeed.
func JUnit(w io.Writer, r report.Report) error {
	root := junitSuites{Name: "toolparity"}
	for _, p := range r.Ports {
		suite := junitSuite{Name: p.Name, junitCounts: junitCounts{Time: p.Seconds}}
		for _, sc := range p.Scenarios {
			suite.Cases = append(suite.Cases, scenarioCase(p, sc))
		}
		if p.Error != "" {
			suite.Cases = append(suite.Cases, junitCase{Name: "driver", Class: p.Name, Error: &junitNote{Message: Visible(p.Error)}})
		}
		for _, problem := range p.Problems {
			suite.Cases = append(suite.Cases, junitCase{Name: Visible(problem), Class: p.Name + ".known-deviations", Failure: &junitNote{Message: Visible(problem)}})
		}
		for _, tc := range suite.Cases {
			suite.add(tc)
			root.add(tc)
		}
		root.Time += p.Seconds
		root.Suites = append(root.Suites, suite)
	}
	data, err := xml.MarshalIndent(root, "", "  ")
	if err == nil {
		_, err = io.WriteString(w, xml.Header+string(data)+"\n")
	}
	return err
}

func scenarioCase(p report.Port, sc report.Scenario) junitCase {
	tc := junitCase{Name: sc.ID, Class: p.Name + "." + sc.Tier, File: sc.File, Line: sc.Line, Time: sc.Seconds}
	switch {
	case sc.Status == report.Passed:
	case sc.Status == report.Skipped:
		tc.Skipped = &junitNote{Message: sc.Reason}
	case sc.Status == report.Known:
		tc.Skipped = &junitNote{"known deviation: " + Visible(sc.Reason), Failure(sc)}
	case runner.Ran(sc):
		tc.Failure = &junitNote{Visible(sc.Failure.Message), Failure(sc)}
	default:
		tc.Error = &junitNote{Message: sc.Failure.Message}
	}
	return tc
}
