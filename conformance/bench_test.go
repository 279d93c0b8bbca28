package conformance_test

import (
	"os/exec"
	"path/filepath"
	"testing"

	"github.com/toolparity/toolparity/conformance"
	"github.com/toolparity/toolparity/conformance/ports"
)

// Java has only the shell tools, so the last figure compares the same scenarios.
func BenchmarkCoreTier(b *testing.B) {
	javaDriver := buildJavaDriver(b)
	goSeconds := timeCoreTier(b, ourDriver(), "")
	goShellSeconds := timeCoreTier(b, ourDriver(), "@needs:bash or @needs:background")
	javaSeconds := timeCoreTier(b, javaDriver, "")

	b.ReportMetric(0, "ns/op") // hides it
	b.ReportMetric(goSeconds, "go-s")
	b.ReportMetric(javaSeconds, "java-s")
	b.ReportMetric(javaSeconds/goSeconds, "ratio")
	b.ReportMetric(javaSeconds/goShellSeconds, "ratio-on-shell-scenarios")
}

// buildJavaDriver returns the command that starts it.
func buildJavaDriver(b *testing.B) string {
	dir := b.TempDir()
	if err := ports.Init("java", dir); err != nil {
		b.Fatal(err)
	}
	maven := exec.Command("mvn", "-B", "-q", "-f", filepath.Join(dir, "pom.xml"), "package")
	if out, err := maven.CombinedOutput(); err != nil {
		b.Fatalf("this needs Maven and a JDK: %v\n%s", err, out)
	}
	jar := filepath.Join(dir, "target", "driver.jar")
	return "java -XX:TieredStopAtLevel=1 -XX:+UseSerialGC -jar " + conformance.ShellQuote(jar)
}

// timeCoreTier returns the seconds that a port takes for the scenarios with those tags.
func timeCoreTier(b *testing.B, command, tags string) float64 {
	r, err := conformance.Run(b.Context(), conformance.Config{
		Ports: []conformance.Port{{Name: "p", Command: command}},
		Tier:  "core",
		Tags:  tags,
	})
	if !r.OK() {
		b.Fatal("the run failed: ", err)
	}
	return r.Ports[0].Seconds
}
