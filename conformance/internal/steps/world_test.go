package steps_test

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/toolparity/toolparity/conformance/internal/port"
	"github.com/toolparity/toolparity/conformance/internal/rpc"
	"github.com/toolparity/toolparity/conformance/internal/steps"
	"github.com/toolparity/toolparity/conformance/report"
	"github.com/toolparity/toolparity/spec"
)

// greeting starts a driver in shell, which has answered hello.
const greeting = `read -r _; echo '{"jsonrpc":"2.0","id":1,"result":{"protocol":1,"name":"sh","version":"0","capabilities":["bash"]}}'; `

// replies goes on from greeting, with a result for each of the next requests.
func replies(results ...string) string {
	const firstID = 2
	var script strings.Builder
	for i, result := range results {
		fmt.Fprintf(&script, `read -r _; echo '{"jsonrpc":"2.0","id":%d,"result":%s}'; `, firstID+i, result)
	}
	return script.String()
}

// fallsSilent ends a driver in shell, which then only waits for its input to end.
const fallsSilent = "while read -r _; do :; done"

func newWorld(t *testing.T, c steps.Config) *steps.World {
	t.Helper()
	world, err := steps.NewWorld(t.Context(), c, spec.Core)
	if err != nil {
		t.Fatal(err)
	}
	return world
}

func TestFaultsOfTheDriverGetTheirKind(t *testing.T) {
	const (
		opened = `{}`
		okCall = `{"output": "", "isError": false}`
	)
	for name, c := range map[string]struct {
		scene scene
		step  string
		want  verdict
	}{
		"it exits": {
			scene: scene{driver: greeting + replies(opened) + "read -r _; exit 7"},
			step:  `I run "true"`,
			want:  crash("the call of bash: the driver exited without replying (exit status 7)").seeingNoMore(),
		},
		"it prints no JSON": {
			scene: scene{driver: greeting + "read -r _; echo oops; " + fallsSilent},
			step:  `I run "true"`,
			want:  breach("open: the driver printed a line that is not JSON"),
		},
		"its result lacks a field": {
			scene: scene{driver: greeting + replies(opened, `{"output": ""}`, `{}`, `{}`) + fallsSilent},
			step:  `I run "true"`,
			want:  breach("the reply to call breaks the protocol"),
		},
		"it stops answering": {
			scene: scene{driver: greeting + fallsSilent, runsOutOfTime: true},
			step:  `I run "true"`,
			want:  hang("open: no reply within 500ms; the driver has stopped answering").seenAs("open: no reply"),
		},
		"only its tool hangs": {
			scene: scene{after: `the tools fit the spec`, runsOutOfTime: true},
			step:  `I run "exec {{probe}} p"`,
			want:  hang("the call of bash: no reply within 500ms; ").seenAs("the call of bash: no reply"),
		},
		"a result breaks the spec, and no check notices": {
			scene: scene{after: `I run "true"`, change: inResultOf("bash", set("exitCode", "zero", "metadata"))},
			step:  `the result is ""`,
			want:  breach("the result breaks the spec"),
		},
		"it crashes after a mismatch": {
			scene: scene{driver: greeting + replies(opened, okCall) + "read -r _; exit 7", after: `I call x with {}`},
			step:  `the result is "other"`,
			want:  crash("close: the driver exited without replying (exit status 7)\nthe output differs"),
		},
		"it prints something after close": {
			scene: scene{driver: greeting + replies(opened, `{"tools": []}`, `{}`) + "read -r _; echo bye; " + fallsSilent},
			step:  `the tools are ""`,
			want:  breach("after close: the driver printed a line that is not JSON"),
		},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			c.want.expect(t, c.scene.play(t, c.step))
		})
	}
}

func TestAHurriedStepWaitsAQuarter(t *testing.T) {
	t.Parallel()
	pool := newPool(greeting + fallsSilent)
	defer pool.Close()
	world := newWorld(t, steps.Config{Pool: pool, Waits: 10 * time.Millisecond})
	pool.Timeout = 400 * time.Millisecond
	world.Hurry(true)
	failure, _ := world.End(world.Do(parse(t, `I run "true"`)))
	hang("no reply within 110ms").expect(t, failure)
}

func TestAnInterruptedRunDoesNoFurtherStep(t *testing.T) {
	t.Parallel()
	ctx, interrupt := context.WithCancel(t.Context())
	defer interrupt()
	world, err := steps.NewWorld(ctx, steps.Config{Pool: sharedPool}, spec.Core)
	if err != nil {
		t.Fatal(err)
	}
	interrupt()
	failure, _ := world.End(world.Do(parse(t, `the folder holds []`)))
	trouble("context canceled").expect(t, failure)
}

func TestAFailureShowsBothSidesAndTheRequests(t *testing.T) {
	t.Parallel()
	s := scene{after: `I run "echo {{dir}}"`, driver: "echo starting >&2; " + driverCommand()}
	failure := s.play(t, `the result is "a\tb"`)
	mismatch("the output differs").seeing("{{dir}}\n").expect(t, failure)
	if failure.Expected != `"a\tb"` || !strings.HasSuffix(failure.Actual, `/work\n"`) {
		t.Errorf("expected %s, actual %s", failure.Expected, failure.Actual)
	}
	if failure.Stderr != "starting\n" {
		t.Errorf("stderr: %q", failure.Stderr)
	}
	want := []string{
		`open {"config":{"baseDir":"{{dir}}"}}`,
		`call {"arguments":{"command":"echo {{dir}}"},"name":"bash"}`,
		`close {}`,
	}
	if got := requestsOf(failure); !slices.Equal(got, want) {
		t.Errorf("requests: %q", got)
	}
}

func TestALongTranscriptKeepsBothEnds(t *testing.T) {
	t.Parallel()
	failure := after(`I call glob 30 times in a row with {"pattern": "*"}`).play(t, `the result is "x"`)
	got := requestsOf(failure)
	if len(got) != 25 {
		t.Fatalf("%d requests: %q", len(got), got)
	}
	if !strings.HasPrefix(got[0], "open") || got[12] != "… 8 more" || got[24] != "close {}" {
		t.Errorf("requests: %q", got)
	}
}

func requestsOf(failure *report.Failure) []string {
	var requests []string
	for _, exchange := range failure.Calls {
		requests = append(requests, exchange.Request)
	}
	return requests
}

// Lists of known deviations hold these texts, so none may change.
func TestWhatIsSeenIsTheSameInEveryRun(t *testing.T) {
	workingDir, err := os.Getwd()
	if err != nil {
		t.Fatal(err)
	}
	for content, want := range map[string]string{
		"{{dir}}/a {{reldir}}/b":                      "{{dir}}/a {{reldir}}/b",
		"{{probe}} p":                                 "{{probe}} p",
		"{{url}}/a localhost:80":                      "http://127.0.0.1:{{port}}/a localhost:{{port}}",
		"at 2026-01-02T03:04:05.6+01:00":              "at {{time}}",
		"after 1m2.5s, 30 ms or 2 seconds":            "after {{duration}}, {{duration}} or {{duration}}",
		"pid=12 Process 34":                           "pid {{pid}} Process {{pid}}",
		"0xc000123456 123e4567-e89b-12d3-a456":        "{{id}} {{id}}",
		"in " + workingDir + "/a " + workingDir + "z": "in {{cwd}}/a " + workingDir + "z",
		"{{300*z}}":                                   strings.Repeat("z", 174) + "… (326 bytes, digest 8463be6a)",
	} {
		t.Run(content, func(t *testing.T) {
			t.Parallel()
			s := after(`a file "f" with ` + steps.ShowJSON(content, 1000))
			mismatch("the content of f differs").seeing(want).expect(t, s.play(t, `the file "f" holds ""`))
		})
	}
}

func TestAnEndedScenarioLeavesNoFolder(t *testing.T) {
	t.Parallel()
	world := newWorld(t, steps.Config{Pool: sharedPool})
	if err := world.Do(parse(t, `a file "f" with ""`)); err != nil {
		t.Error(err)
	}
	if err := world.Close(); err != nil {
		t.Error(err)
	}
	if _, err := os.Stat(world.Dir()); !errors.Is(err, fs.ErrNotExist) {
		t.Errorf("the folder: %v", err)
	}
}

func TestAnUnusualDriverServesOneScenario(t *testing.T) {
	t.Parallel()
	pool := newPool(driverCommand())
	defer pool.Close()
	for _, lines := range []string{
		`the driver has the variable "LEFT=over"` + "\n" + `I run "printf %s $LEFT"` + "\n" + `the result is "over"`,
		`I run "printf %s $LEFT"` + "\n" + `the result is ""`,
	} {
		world := newWorld(t, steps.Config{Pool: pool})
		for _, step := range parseAll(t, lines) {
			if err := world.Do(step); err != nil {
				t.Errorf("%s: %v", step.Form, err)
			}
		}
		_ = world.Close()
	}
}

// A recorder is a driver of another type than the pool's own.
type recorder struct {
	port.Driver
	methods []string
}

func (r *recorder) Send(method string, params map[string]any) *rpc.Request {
	r.methods = append(r.methods, method)
	return r.Driver.Send(method, params)
}

func TestStepsRunOnAnyDriver(t *testing.T) {
	t.Parallel()
	recorded := &recorder{}
	pool := newPool("")
	pool.Launch = func(ctx context.Context, setup port.Setup) (port.Driver, error) {
		var err error
		recorded.Driver, err = sharedPool.GetFresh(ctx, setup)
		return recorded, err
	}
	defer pool.Close()

	world := newWorld(t, steps.Config{Pool: pool})
	failure, _ := world.End(world.Do(parse(t, `I run "true"`)))
	expectNoFailure(t, failure)
	if want := []string{"open", "call", "close", "close"}; !slices.Equal(recorded.methods, want) {
		t.Errorf("it got %q", recorded.methods)
	}
}

func TestADriverThatDoesNotStartGivesNoWorld(t *testing.T) {
	t.Parallel()
	pool := newPool("echo no such module >&2; exit 1")
	defer pool.Close()
	_, err := steps.NewWorld(t.Context(), steps.Config{Pool: pool}, spec.Core)
	if err == nil || !strings.Contains(err.Error(), "no such module") {
		t.Errorf("got %v", err)
	}
}

func TestOurDriverServesCallsAtOnce(t *testing.T) {
	t.Parallel()
	world := newWorld(t, steps.Config{Pool: sharedPool})
	defer world.Close()
	if world.ServesOneAtATime() {
		t.Error("it is taken for a driver that serves one call at a time")
	}
}

func TestDescriptionsComeFromThePlainestToolkit(t *testing.T) {
	t.Parallel()
	listings := 0
	numbering := inListed("bash", func(tool object) {
		listings++
		tool["description"] = fmt.Sprint("listing ", listings)
	})
	world := newWorld(t, steps.Config{Pool: sharedPool, Observe: numbering})
	defer world.Close()

	descriptions := world.Descriptions()
	if descriptions["bash"] != "listing 1" {
		t.Errorf("bash: %q", descriptions["bash"])
	}
	for _, name := range []string{"bash.command", "bash.run_in_background", "kill_shell", "websearch"} {
		if descriptions[name] == "" {
			t.Errorf("%s has no description", name)
		}
	}
}
