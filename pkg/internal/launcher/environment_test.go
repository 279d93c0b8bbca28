package launcher

import (
	"os"
	"slices"
	"strings"
	"testing"
)

func TestEnvironmentKeepsTheMarkersOfOuterHosts(t *testing.T) {
	const outerMarker = markerPrefix + "OUTER"
	t.Setenv(outerMarker, "7")
	for name, variables := range map[string][]string{
		"the host's": nil,
		"empty":      {},
		"a forgery":  {outerMarker + "=8"},
	} {
		env, err := NewEnvironment(variables)
		if err != nil {
			t.Fatal(err)
		}
		got := env.forDir("/")
		if !slices.Contains(got, outerMarker+"=7") || slices.Contains(got, outerMarker+"=8") {
			t.Errorf("%s: %q", name, got)
		}
	}
}

func TestEnvironmentHasOneValueForEachName(t *testing.T) {
	env, err := NewEnvironment([]string{"A=1", "PWD=/old", "B=2", "A=3"})
	if err != nil {
		t.Fatal(err)
	}
	// These tests may themselves run as a job.
	got := slices.DeleteFunc(env.forDir("/new"), func(v string) bool { return strings.HasPrefix(v, markerPrefix) })
	if want := []string{"B=2", "A=3", "PWD=/new"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestZeroEnvironmentIsTheHosts(t *testing.T) {
	if got := (Environment{}).forDir(""); !slices.Equal(got, os.Environ()) {
		t.Errorf("got %d variables, and the host has %d", len(got), len(os.Environ()))
	}
}
