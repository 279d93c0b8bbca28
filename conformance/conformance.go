package conformance

import (
	"context"
	"errors"
	"fmt"

	"github.com/toolparity/toolparity/conformance/internal/words"
	"github.com/toolparity/toolparity/conformance/report"
)

// A Report is the outcome of a run.
type Report = report.Report

// Run runs the selected scenarios against each port in turn.
//
// Failed scenarios are no error; see [report.Report.OK]. An error means that
// the run is not whole: the configuration or a file is at fault, nothing was
// selected, a driver could not be run, the runner was in trouble, or ctx ended.
// The report then holds the ports that were attempted.
func Run(ctx context.Context, c Config) (Report, error) {
	p, err := newPlan(c)
	if err != nil {
		return Report{Format: report.CurrentFormat}, words.VisibleError(err)
	}
	r := p.newReport()
	var errs []error
	for _, target := range c.Ports {
		column, err := runPort(ctx, p, target)
		if ctx.Err() != nil {
			return r, ctx.Err()
		}
		if err != nil {
			column.Error = err.Error()
			errs = append(errs, fmt.Errorf("port %s: %w", target.Name, err))
		}
		r.Ports = append(r.Ports, column)
	}
	return r, words.VisibleError(errors.Join(errs...))
}
