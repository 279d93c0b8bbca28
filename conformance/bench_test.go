package conformance_test

import (
	"os/exec"
	"path/filepath"
	"testing"

	"github.com/toolparity/toolparity/conformance"
	"github.com/toolparity/toolparity/conformance/internal/system"
	"github.com/toolparity/toolparity/conformance/ports"
)

// Java has only the shell tools, so the last figure compares the same scenarios.
func BenchmarkCoreTier(b *testing.B) {
	dir := b.TempDir()
	if err := ports.Init("java", dir); err != nil {
		b.Fatal(err)
	}
	if out, err := exec.Command("mvn", "-B", "-q", "-f", filepath.Join(dir, "pom.xml"), "package").CombinedOutput(); err != nil {
		b.Fatalf("this needs Maven and a JDK: %v\n%s", err, out)
	}
	seconds := func(command, tags string) float64 {
		r, err := conformance.Run(b.Context(), conformance.Config{Ports: []conformance.Port{{Name: "p", Command: command}}, Tier: "core", Tags: tags})
		if !r.OK() {
			b.Fatal("the run failed: ", err)
		}
		return r.Ports[0].Seconds
	}
	all, shells := seconds(ourDriver(), ""), seconds(ourDriver(), "@needs:bash or @needs:background")
	java := seconds("java -XX:TieredStopAtLevel=1 -XX:+UseSerialGC -jar "+system.Quote(filepath.Join(dir, "target", "driver.jar")), "")
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(all, "go-s")
	b.ReportMetric(java, "java-s")
	b.ReportMetric(java/all, "ratio")
	b.ReportMetric(java/shells, "ratio-on-shell-scenarios")
}
