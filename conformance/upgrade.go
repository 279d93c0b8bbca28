package conformance

import (
	"strings"

	"github.com/toolparity/toolparity/conformance/report"
)

// firstFormat is the number of the oldest form of a JSON report.
const firstFormat = 1

// The first format has two facts only as words. This is the one place that reads
// such words, and stored reports fix them, whatever a run writes today.
const (
	firstFormatUntried    = "not run" // a failure's whole message
	firstFormatSkipPrefix = "needs "  // a skip's reason, as in "needs bash, background"
)

// upgrade brings a report that was read from a file to the current format.
func upgrade(r *Report) {
	if r.Format == firstFormat {
		for _, p := range r.Ports {
			for i := range p.Scenarios {
				upgradeFirstFormat(&p.Scenarios[i])
			}
		}
	}
	r.Format = report.CurrentFormat
}

func upgradeFirstFormat(sc *report.Scenario) {
	if sc.Failure != nil {
		sc.Failure.Untried = sc.Failure.Message == firstFormatUntried
	}
	if sc.Status != report.Skipped {
		return
	}
	if names, found := strings.CutPrefix(sc.Reason, firstFormatSkipPrefix); found {
		for name := range strings.SplitSeq(names, ", ") {
			sc.Lacks = append(sc.Lacks, report.Lack{Kind: report.PortLacks, Name: name})
		}
	}
}
