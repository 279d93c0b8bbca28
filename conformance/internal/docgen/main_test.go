package main

import (
	"os"
	"testing"

	"github.com/toolparity/toolparity/conformance/internal/suite"
)

func TestPagesAreCurrent(t *testing.T) {
	pages, err := generate(suite.Sources{})
	if err != nil {
		t.Fatal(err)
	}
	for name, want := range pages {
		if got, _ := os.ReadFile("../../../docs/" + name); string(got) != want {
			t.Errorf("docs/%s is stale; run \"make generate\"", name)
		}
	}
}
