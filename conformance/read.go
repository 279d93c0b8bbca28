package conformance

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/toolparity/toolparity/conformance/internal/fault"
	"github.com/toolparity/toolparity/conformance/internal/render"
	"github.com/toolparity/toolparity/conformance/report"
)

const maxReportBytes = 256 << 20

// ReadJSON reads a report that [WriteJSON] wrote, in this release or an earlier
// one. It may have 256 MiB.
func ReadJSON(in io.Reader) (r Report, err error) {
	data, err := io.ReadAll(io.LimitReader(transform.NewReader(in, unicode.BOMOverride(transform.Nop)), maxReportBytes+1))
	switch {
	case err != nil:
		return r, err
	case len(data) == 0:
		return r, errors.New("it is empty, as a run leaves it that could not start or was interrupted")
	case len(data) > maxReportBytes:
		return r, fmt.Errorf("too large: the limit is %d MiB", maxReportBytes>>20)
	}
	err = json.Unmarshal(data, &r)
	switch {
	case r.Format > report.CurrentFormat:
		return r, fmt.Errorf("format %d is newer than this version reads (%d); upgrade toolparity", r.Format, report.CurrentFormat)
	case err != nil:
		return r, fmt.Errorf("not a JSON report: %w", err)
	case r.Format < 1 || len(r.Ports) == 0:
		return r, errors.New(`not a report of "toolparity run --json": it has no format or no ports`)
	}
	for i := range r.Ports {
		if err := checkColumn(r.Ports[i], r.Ports[:i]); err != nil {
			return r, fmt.Errorf("port %.80q: %w", r.Ports[i].Name, err)
		}
		if r.Format == 1 {
			upgradeColumn(r.Ports[i])
		}
	}
	r.Format = report.CurrentFormat
	return r, nil
}

func checkColumn(p report.Port, earlier []report.Port) error {
	sameID := func(a, b report.Scenario) bool { return a.ID == b.ID }
	switch {
	case !portName.MatchString(p.Name):
		return errors.New("no port can have that name")
	case slices.ContainsFunc(earlier, func(other report.Port) bool { return other.Name == p.Name }):
		return errors.New("it comes twice")
	case len(p.Scenarios) == 0:
		return errors.New("it has no scenarios")
	case len(earlier) > 0 && !slices.EqualFunc(p.Scenarios, earlier[0].Scenarios, sameID):
		return errors.New("it has other scenarios than the first port")
	}
	var totals report.Totals
	seen := map[string]bool{}
	for _, sc := range p.Scenarios {
		if seen[sc.ID] {
			return fmt.Errorf("the scenario %.80q comes twice", sc.ID)
		}
		seen[sc.ID] = true
		if err := checkCell(sc); err != nil {
			return fmt.Errorf("the scenario %.80q %w", sc.ID, err)
		}
		totals.Add(sc.Status)
	}
	if totals != p.Totals {
		return errors.New("its totals are not those of its scenarios")
	}
	return nil
}

func checkCell(sc report.Scenario) error {
	if render.TierRank(sc.Tier) < 0 {
		return fmt.Errorf("has the unknown tier %.80q", sc.Tier)
	}
	switch sc.Status {
	case report.Passed, report.Skipped, report.Absent:
		if sc.Failure != nil {
			return fmt.Errorf("is %s, but has a failure", sc.Status)
		}
	case report.Failed, report.Known, report.NotRun:
		if sc.Failure == nil {
			return fmt.Errorf("is %s, but has no failure", sc.Status)
		}
		if kinds := append(fault.Verdicts(), report.RunnerTrouble, ""); !slices.Contains(kinds, sc.Failure.Kind) {
			return fmt.Errorf("has a failure of the unknown kind %.80q", sc.Failure.Kind)
		}
	default:
		return fmt.Errorf("has the unknown status %.80q", sc.Status)
	}
	return nil
}

// upgradeColumn fills in the fields of what format 1 said only in words.
func upgradeColumn(p report.Port) {
	for i := range p.Scenarios {
		sc := &p.Scenarios[i]
		if sc.Failure != nil {
			sc.Failure.Untried = sc.Failure.Message == "not run"
		}
		if needs, ok := strings.CutPrefix(sc.Reason, "needs "); ok && sc.Status == report.Skipped {
			for name := range strings.SplitSeq(needs, ", ") {
				sc.Lacks = append(sc.Lacks, report.Lack{Kind: report.PortLacks, Name: name})
			}
		}
	}
}
