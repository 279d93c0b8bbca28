package conformance_test

import (
	"context"
	"os"
	"syscall"
	"testing"

	"github.com/toolparity/toolparity/conformance"
	"github.com/toolparity/toolparity/conformance/conformancetest"
	"github.com/toolparity/toolparity/conformance/driver"
	"github.com/toolparity/toolparity/conformance/internal/system"
	"github.com/toolparity/toolparity/conformance/ports/goport"
)

// The test binary is also our port's driver, so the race detector watches that too.
func TestMain(m *testing.M) {
	if len(os.Args) == 2 && os.Args[1] == "driver" {
		port, _ := goport.New("test")
		_ = driver.Serve(context.Background(), os.Stdin, os.Stdout, port)
		syscall.Exit(0)
	}
	os.Exit(m.Run())
}

func ourDriver() string {
	self, _ := os.Executable()
	return "env GORACE=halt_on_error=1 " + system.Quote(self) + " driver"
}

func TestSuite(t *testing.T) {
	conformancetest.Run(t, conformance.Config{Ports: []conformance.Port{{Name: "go", Command: ourDriver()}}})
}
