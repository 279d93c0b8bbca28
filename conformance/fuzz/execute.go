package fuzz

import (
	"os"
	"path/filepath"
	"strings"

	"github.com/toolparity/toolparity/conformance/internal/fault"
	"github.com/toolparity/toolparity/conformance/internal/steps"
	"github.com/toolparity/toolparity/conformance/internal/words"
	"github.com/toolparity/toolparity/conformance/report"
	"github.com/toolparity/toolparity/spec"
)

// execute runs a program on one port, up to the first call that makes its driver
// fail. It does so through the steps of a scenario, so a scenario that is written
// from them does the same.
func (f *fuzzer) execute(s *side, p program) ([]outcome, error) {
	world, err := steps.NewWorld(f.ctx, steps.Config{Pool: s.pool, SkipSpecCheck: true}, spec.Core)
	if err != nil {
		return nil, err
	}
	defer world.Close()

	for _, line := range f.setUpSteps(p) {
		if err := doStep(world, line); err != nil {
			return nil, err
		}
	}
	var outcomes []outcome
	for _, c := range p.calls {
		o, err := f.executeCall(world, c)
		if err != nil {
			return nil, err
		}
		outcomes = append(outcomes, o)
		if o.driverFailed() {
			break
		}
	}
	return outcomes, nil
}

func doStep(world *steps.World, line string) error {
	step, err := steps.Parse(line, nil)
	if err != nil {
		return err
	}
	return world.Do(step)
}

// executeCall returns an error only for the runner's own trouble. A fault of the
// driver is an outcome.
func (f *fuzzer) executeCall(world *steps.World, c call) (outcome, error) {
	var o outcome
	do := func(line string) error {
		o.steps = append(o.steps, line)
		return doStep(world, line)
	}

	lastTool := c.tool
	err := do("I call " + c.tool + " with " + show(c.arguments))
	if err == nil {
		if job := world.Last().Metadata["backgroundId"]; job != nil {
			lastTool = "bash_output"
			err = do("I read " + show(job) + " to its end")
		}
	}
	if err != nil {
		if fault.Of(err).Kind == report.RunnerTrouble {
			return outcome{}, err
		}
		o.driverFault = words.Visible(hideDir(world, err.Error()))
		return o, nil
	}

	result := world.Last()
	o.isError = result.IsError
	o.rawOutput = hideDir(world, result.Output)
	f.keepWhatIsPinned(&o, f.spec.Tool(lastTool), result.Metadata)
	if err := o.readFolder(world); err != nil {
		return outcome{}, err
	}
	return o, nil
}

// hideDir takes out the folder, which is not the same for the two ports.
func hideDir(world *steps.World, text string) string {
	return strings.ReplaceAll(text, world.Dir(), "{{dir}}")
}

func (o *outcome) readFolder(world *steps.World) error {
	entries, err := world.Entries()
	if err != nil {
		return err
	}
	o.entries = entries
	o.contents = map[string]string{}
	for _, entry := range entries {
		// An entry that cannot be read is a folder or a link.
		if content, err := os.ReadFile(filepath.Join(world.Dir(), entry)); err == nil {
			o.contents[entry] = string(content)
		}
	}
	return nil
}
