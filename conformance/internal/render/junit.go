package render

import (
	"encoding/xml"
	"fmt"
	"io"

	"github.com/toolparity/toolparity/conformance/internal/words"
	"github.com/toolparity/toolparity/conformance/report"
)

// These types keep to junit-10.xsd of Jenkins, the strictest of the readers. It
// allows a test case no file or line, and the root no count of skips.

type junitCounts struct {
	Tests    int    `xml:"tests,attr"`
	Failures int    `xml:"failures,attr"`
	Errors   int    `xml:"errors,attr"`
	Time     string `xml:"time,attr"`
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
	Skipped    int             `xml:"skipped,attr"`
	Properties []junitProperty `xml:"properties>property"`
	Cases      []junitCase     `xml:"testcase"`
}

type junitProperty struct {
	Name  string `xml:"name,attr"`
	Value string `xml:"value,attr"`
}

type junitCase struct {
	Name    string     `xml:"name,attr"`
	Class   string     `xml:"classname,attr"`
	Time    string     `xml:"time,attr,omitempty"`
	Failure *junitNote `xml:"failure"`
	Error   *junitNote `xml:"error"`
	Skipped *junitNote `xml:"skipped"`
}

type junitNote struct {
	Kind    report.FailureKind `xml:"type,attr,omitempty"`
	Message string             `xml:"message,attr"`
	Text    string             `xml:",chardata"`
}

func (c *junitCounts) add(cases []junitCase) {
	for _, tc := range cases {
		c.Tests++
		if tc.Failure != nil {
			c.Failures++
		}
		if tc.Error != nil {
			c.Errors++
		}
	}
}

func junitTime(seconds float64) string {
	return fmt.Sprintf("%.3f", seconds)
}

// JUnit writes a report as JUnit XML. It has a failure or an error exactly when
// the run did not succeed.
func JUnit(w io.Writer, r report.Report) error {
	root := junitSuites{Name: "toolparity"}
	var seconds float64
	for _, p := range r.Ports {
		suite := portSuite(p)
		root.Suites = append(root.Suites, suite)
		root.add(suite.Cases)
		seconds += p.Seconds
	}
	root.Time = junitTime(seconds)

	data, err := xml.MarshalIndent(root, "", "  ")
	if err != nil {
		return err
	}
	_, err = io.WriteString(w, xml.Header+string(data)+"\n")
	return err
}

func portSuite(p report.Port) junitSuite {
	suite := junitSuite{
		Name:    p.Name,
		Skipped: p.Skipped + p.Known,
		Properties: []junitProperty{
			{Name: "implementation", Value: words.Visible(identity(p))},
			{Name: "kit", Value: words.Visible(p.TestedWith.Kit)},
			{Name: "suite", Value: words.Visible(p.TestedWith.Suite)},
		},
		Cases: portCases(p),
	}
	suite.Time = junitTime(p.Seconds)
	suite.add(suite.Cases)
	return suite
}

// portCases has a case for each scenario. A finding about the whole port gets
// one too, or a reader of the XML would see none.
func portCases(p report.Port) []junitCase {
	var cases []junitCase
	for _, sc := range p.Scenarios {
		if sc.Status != report.Absent {
			cases = append(cases, scenarioCase(p, sc))
		}
	}
	if p.Error != "" {
		cases = append(cases, junitCase{
			Name:  "driver",
			Class: p.Name,
			Error: &junitNote{Message: words.Visible(p.Error)},
		})
	}
	for _, problem := range p.Problems {
		text := words.Visible(problem)
		cases = append(cases, junitCase{
			Name:    text,
			Class:   p.Name + ".known-deviations",
			Failure: &junitNote{Message: text},
		})
	}
	return cases
}

func scenarioCase(p report.Port, sc report.Scenario) junitCase {
	tc := junitCase{Name: sc.ID, Class: p.Name + "." + sc.Tier, Time: junitTime(sc.Seconds)}
	switch {
	case sc.Status == report.Passed:
		// A case without a note has passed.
	case sc.Status == report.Skipped:
		tc.Skipped = &junitNote{Message: words.Visible(sc.Reason)}
	case sc.Status == report.Known:
		tc.Skipped = &junitNote{
			Kind:    sc.Failure.Kind,
			Message: "known deviation: " + words.Visible(sc.Reason),
			Text:    Failure(sc),
		}
	case ranAndFailed(sc):
		tc.Failure = &junitNote{
			Kind:    sc.Failure.Kind,
			Message: words.Visible(sc.Failure.Message),
			Text:    Failure(sc),
		}
	default:
		// It never got its turn, or the runner was in trouble.
		tc.Error = &junitNote{Kind: sc.Failure.Kind, Message: words.Visible(sc.Failure.Message)}
	}
	return tc
}
