package steps_test

import (
	"errors"
	"strings"
	"testing"
	"time"

	"github.com/toolparity/toolparity/conformance/internal/port"
	"github.com/toolparity/toolparity/conformance/internal/steps"
	"github.com/toolparity/toolparity/conformance/internal/system"
	"github.com/toolparity/toolparity/conformance/report"
	"github.com/toolparity/toolparity/spec"
)

type object = map[string]any

// shortTimeout is for a step that is meant to run out of time.
const shortTimeout = 500 * time.Millisecond

// A scene is all that leads up to the step that a test is about.
type scene struct {
	after  string            // the steps before it, one a line
	change func(steps.Reply) // makes the port's replies wrong
	driver string            // a command to start in place of our own driver
	tier   spec.Tier         // strict by default

	// runsOutOfTime gives the step itself the short timeout.
	runsOutOfTime bool
}

// play runs the scene, whose own steps must pass, and then the step. It returns
// the failure that a report would show, or nil.
func (s scene) play(t *testing.T, step string) *report.Failure {
	t.Helper()
	before := parseAll(t, s.after)
	last := parse(t, step)

	pool := s.pool(t)
	tier := s.tier
	if tier == "" {
		tier = spec.Strict
	}
	world, err := steps.NewWorld(t.Context(), steps.Config{Pool: pool, Observe: s.change}, tier)
	if err != nil {
		t.Fatal(err)
	}
	for _, earlier := range before {
		if err := world.Do(earlier); err != nil {
			_ = world.Close()
			skipIfMachineLacks(t, err)
			t.Fatalf("%s: %v", earlier.Form, err)
		}
	}

	if s.runsOutOfTime {
		pool.Timeout = shortTimeout
	}
	stepErr := world.Do(last)
	if s.runsOutOfTime {
		pool.Timeout = port.DefaultTimeout
	}
	failure, _ := world.End(stepErr)
	skipIfMachineLacks(t, stepErr)
	return failure
}

func (s scene) pool(t *testing.T) *port.Pool {
	if s.driver == "" && !s.runsOutOfTime {
		return sharedPool
	}
	pool := newPool(driverCommand())
	if s.driver != "" {
		pool.Command = s.driver
	}
	t.Cleanup(pool.Close)
	return pool
}

func skipIfMachineLacks(t *testing.T, err error) {
	t.Helper()
	if lack, ok := errors.AsType[*system.Lack](err); ok {
		t.Skip(lack)
	}
}

func parse(t *testing.T, line string) steps.Step {
	t.Helper()
	step, err := steps.Parse(line, nil)
	if err != nil {
		t.Fatal(err)
	}
	return step
}

func parseAll(t *testing.T, lines string) []steps.Step {
	t.Helper()
	var all []steps.Step
	for _, line := range linesOf(lines) {
		all = append(all, parse(t, line))
	}
	return all
}

// linesOf leaves out indentation and empty lines.
func linesOf(text string) []string {
	var lines []string
	for line := range strings.Lines(text) {
		if trimmed := strings.TrimSpace(line); trimmed != "" {
			lines = append(lines, trimmed)
		}
	}
	return lines
}

// expectPass runs steps, one a line, against our own port.
func expectPass(t *testing.T, lines string) {
	t.Helper()
	all := linesOf(lines)
	last := len(all) - 1
	s := scene{after: strings.Join(all[:last], "\n")}
	expectNoFailure(t, s.play(t, all[last]))
}

func expectNoFailure(t *testing.T, failure *report.Failure) {
	t.Helper()
	if failure != nil {
		t.Errorf("%s: %s\nexpected: %s\nactual:   %s", failure.Kind, failure.Message, failure.Expected, failure.Actual)
	}
}

// A verdict is how a test expects a step to fail.
type verdict struct {
	kind report.FailureKind
	says string // a part of the message
	seen string // all of it, as a list of known deviations would pin it; "" to leave it open
}

func mismatch(says string) verdict { return verdict{kind: report.Mismatch, says: says} }
func breach(says string) verdict   { return verdict{kind: report.Breach, says: says} }
func hang(says string) verdict     { return verdict{kind: report.Hang, says: says} }
func crash(says string) verdict    { return verdict{kind: report.Crash, says: says} }
func trouble(says string) verdict  { return verdict{kind: report.RunnerTrouble, says: says} }

// seeing expects the message and then the actual value as what was seen.
func (v verdict) seeing(actual string) verdict { return v.seenAs(v.says + ": " + actual) }

// seeingNoMore expects only the message as what was seen.
func (v verdict) seeingNoMore() verdict { return v.seenAs(v.says) }

func (v verdict) seenAs(seen string) verdict {
	v.seen = seen
	return v
}

func (v verdict) expect(t *testing.T, failure *report.Failure) {
	t.Helper()
	if failure == nil {
		t.Fatalf("it passed; want a %s that says %q", v.kind, v.says)
	}
	if failure.Kind != v.kind || !strings.Contains(failure.Message, v.says) {
		t.Errorf("got a %s that says %q\nwant a %s that says %q", failure.Kind, failure.Message, v.kind, v.says)
	}
	if v.seen != "" && failure.Seen != v.seen {
		t.Errorf("seen: %q\nwant: %q", failure.Seen, v.seen)
	}
}

// inReplyTo changes the result of every request with that method.
func inReplyTo(method string, change func(result object)) func(steps.Reply) {
	return func(r steps.Reply) {
		if r.Method == method {
			change(r.Result)
		}
	}
}

// inResultOf changes the result of every call of a tool.
func inResultOf(tool string, change func(result object)) func(steps.Reply) {
	return func(r steps.Reply) {
		if r.Tool == tool {
			change(r.Result)
		}
	}
}

// inListed changes a tool wherever the driver lists it.
func inListed(name string, change func(tool object)) func(steps.Reply) {
	return inReplyTo("tools", func(result object) {
		for _, tool := range result["tools"].([]any) {
			if at(tool)["name"] == name {
				change(at(tool))
			}
		}
	})
}

// at returns the object at a path of fields and indexes.
func at(data any, path ...any) object {
	for _, key := range path {
		if index, ok := key.(int); ok {
			data = data.([]any)[index]
		} else {
			data = data.(object)[key.(string)]
		}
	}
	return data.(object)
}

// set is a change that gives the object at a path a field.
func set(field string, content any, path ...any) func(object) {
	return func(o object) { at(o, path...)[field] = content }
}

// unset is a change that removes a field from the object at a path.
func unset(field string, path ...any) func(object) {
	return func(o object) { delete(at(o, path...), field) }
}

// replaceInOutput is a change to the output of a call.
func replaceInOutput(old, replacement string) func(object) {
	return func(result object) {
		result["output"] = strings.ReplaceAll(result["output"].(string), old, replacement)
	}
}
