package conformance

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"slices"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/toolparity/toolparity/conformance/internal/fault"
	"github.com/toolparity/toolparity/conformance/report"
	"github.com/toolparity/toolparity/spec"
)

const maxReportBytes = 256 << 20

// ReadJSON reads a report that [WriteJSON] wrote, in this release or an earlier
// one. It refuses one that is larger than 256 MiB, or that contradicts itself.
func ReadJSON(in io.Reader) (Report, error) {
	data, err := readReportText(in)
	if err != nil {
		return Report{}, err
	}
	var r Report
	err = json.Unmarshal(data, &r)
	// This comes first, because a newer format may be why decoding failed.
	if r.Format > report.CurrentFormat {
		return r, fmt.Errorf("format %d is newer than this version reads (%d); upgrade toolparity",
			r.Format, report.CurrentFormat)
	}
	if err != nil {
		return r, fmt.Errorf("not a JSON report: %w", err)
	}
	if r.Format < firstFormat || len(r.Ports) == 0 {
		return r, errors.New(`not a report of "toolparity run --json": it has no format or no ports`)
	}
	for i, p := range r.Ports {
		if err := checkColumn(p, r.Ports[:i]); err != nil {
			return r, fmt.Errorf("port %.80q: %w", p.Name, err)
		}
	}
	upgrade(&r)
	return r, nil
}

// readReportText also takes a byte order mark, and the UTF-16 that one may announce.
func readReportText(in io.Reader) ([]byte, error) {
	decoded := transform.NewReader(in, unicode.BOMOverride(transform.Nop))
	data, err := io.ReadAll(io.LimitReader(decoded, maxReportBytes+1))
	switch {
	case err != nil:
		return nil, err
	case len(data) == 0:
		return nil, errors.New("it is empty, as a run leaves it that could not start or was interrupted")
	case len(data) > maxReportBytes:
		return nil, fmt.Errorf("too large: the limit is %d MiB", maxReportBytes>>20)
	}
	return data, nil
}

// checkColumn checks what the writers of reports rely on. earlier holds the
// ports before p.
func checkColumn(p report.Port, earlier []report.Port) error {
	sameName := func(other report.Port) bool { return other.Name == p.Name }
	sameID := func(a, b report.Scenario) bool { return a.ID == b.ID }
	switch {
	case !validPortName.MatchString(p.Name):
		return errors.New("no port can have that name")
	case slices.ContainsFunc(earlier, sameName):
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

// checkCell returns an error whose text continues "the scenario ID".
func checkCell(sc report.Scenario) error {
	if !slices.Contains(spec.Tiers(), spec.Tier(sc.Tier)) {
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
		if !isValidKind(sc.Failure.Kind) {
			return fmt.Errorf("has a failure of the unknown kind %.80q", sc.Failure.Kind)
		}
	default:
		return fmt.Errorf("has the unknown status %.80q", sc.Status)
	}
	return nil
}

func isValidKind(kind report.FailureKind) bool {
	// The first format has no kinds.
	if kind == "" {
		return true
	}
	return kind == report.RunnerTrouble || slices.Contains(fault.Verdicts(), kind)
}
