package steps_test

import (
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/toolparity/toolparity/conformance/internal/steps"
)

// A false pass is the worst fault of a test kit. So each checking step is shown
// here to pass in a right scene, and to fail in every wrong one. The cases are in
// check_*_test.go.

type check struct {
	step   string
	right  scene
	wrongs []wrong
}

// A wrong is the right scene of its check, with the parts replaced that it sets.
type wrong struct {
	name string
	scene
	want verdict
}

func (w wrong) basedOn(right scene) scene {
	s := w.scene
	if s.after == "" {
		s.after = right.after
	}
	if s.driver == "" {
		s.driver = right.driver
	}
	if s.change == nil {
		s.change = right.change
	}
	return s
}

func allChecks() []check {
	return slices.Concat(resultChecks(), diffChecks(), raceChecks(), hostChecks(), toolChecks(), probeChecks(), fileChecks())
}

func TestChecksPassWhatIsRightAndFailWhatIsWrong(t *testing.T) {
	for _, c := range allChecks() {
		t.Run(c.step, func(t *testing.T) {
			t.Parallel()
			t.Run("right", func(t *testing.T) {
				expectNoFailure(t, c.right.play(t, c.step))
			})
			for _, w := range c.wrongs {
				t.Run(w.name, func(t *testing.T) {
					w.want.expect(t, w.basedOn(c.right).play(t, c.step))
				})
			}
		})
	}
}

func TestEveryCheckingStepIsShownToFail(t *testing.T) {
	for _, d := range steps.Vocabulary() {
		if !d.Asserts {
			continue
		}
		for _, choice := range choicesOf(d) {
			if !isShownToFail(d, choice) {
				t.Errorf("%q has no check with a wrong scene (for the choice %q)", d.Form, choice)
			}
		}
	}
}

var choiceInForm = regexp.MustCompile(`\{([^{}]+\|[^{}]+)\}`)

// choicesOf returns one empty choice for a form without any.
func choicesOf(d *steps.Definition) []string {
	match := choiceInForm.FindStringSubmatch(d.Form)
	if match == nil {
		return []string{""}
	}
	return strings.Split(match[1], "|")
}

func isShownToFail(d *steps.Definition, choice string) bool {
	for _, c := range allChecks() {
		groups := d.Pattern().FindStringSubmatch(c.step)
		if groups == nil || len(c.wrongs) == 0 {
			continue
		}
		if choice == "" || slices.Contains(groups, choice) {
			return true
		}
	}
	return false
}
