package conformance_test

import (
	"context"
	"os"
	"runtime/debug"
	"slices"
	"syscall"
	"testing"
	"time"

	"github.com/toolparity/toolparity/conformance"
	"github.com/toolparity/toolparity/conformance/conformancetest"
	"github.com/toolparity/toolparity/conformance/driver"
	"github.com/toolparity/toolparity/conformance/ports/goport"
)

// The test binary is also our port's driver, so the race detector watches that too.
func TestMain(m *testing.M) {
	if len(os.Args) == 2 && os.Args[1] == "driver" {
		port, _ := goport.New("test")
		_ = driver.Serve(context.Background(), os.Stdin, os.Stdout, port)
		syscall.Exit(0) // under the race detector, os.Exit would first sleep for a second
	}
	os.Exit(m.Run())
}

// ourDriver returns the command that starts this binary as a driver.
func ourDriver() string {
	self, _ := os.Executable()
	return "env GORACE=halt_on_error=1 " + conformance.ShellQuote(self) + " driver"
}

func hasRaceDetector() bool {
	build, ok := debug.ReadBuildInfo()
	return ok && slices.Contains(build.Settings, debug.BuildSetting{Key: "-race", Value: "true"})
}

func TestSuite(t *testing.T) {
	config := conformance.Config{Ports: []conformance.Port{{Name: "go", Command: ourDriver()}}}
	if hasRaceDetector() {
		// The detector makes work on megabytes many times slower than these
		// scenarios allow. "make test" runs them without it.
		config.Tags = "not @heavy"
		config.Timeout = 30 * time.Second
	}
	conformancetest.Run(t, config)
}
