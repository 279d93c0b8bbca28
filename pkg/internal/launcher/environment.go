package launcher

import (
	"fmt"
	"os"
	"slices"
	"strings"
)

// markerPrefix starts the name of every marker. The rest of the name stands for
// a supervisor, and the value is the id of one of its jobs.
const markerPrefix = "TOOLPARITY_JOB_"

// An Environment holds the variables that a command starts with. The zero value
// means those that the host has when the command starts.
//
// The host may itself be a job of another host. Every Environment includes the
// markers of such outer hosts, so that their stops reach our jobs too.
type Environment struct {
	variables []string // nil for the host's
}

// NewEnvironment returns an environment of these variables, each NAME=value.
// Of several with one name, the last counts. Nil gives the host's environment.
func NewEnvironment(variables []string) (Environment, error) {
	if variables == nil {
		return Environment{}, nil
	}
	kept := []string{}
	seen := map[string]bool{}
	for _, variable := range slices.Backward(slices.Concat(variables, outerMarkers())) {
		name, _, hasValue := strings.Cut(variable, "=")
		if !hasValue || strings.ContainsRune(variable, 0) {
			return Environment{}, fmt.Errorf("env: each variable must be NAME=value without a NUL, and %q is not", name)
		}
		if !seen[name] {
			seen[name] = true
			kept = append(kept, variable)
		}
	}
	slices.Reverse(kept)
	return Environment{variables: kept}, nil
}

func outerMarkers() []string {
	return slices.DeleteFunc(os.Environ(), func(variable string) bool {
		return !strings.HasPrefix(variable, markerPrefix)
	})
}

// forDir returns a new list of the variables, with PWD set to dir if there is one.
func (e Environment) forDir(dir string) []string {
	variables := slices.Clone(e.variables)
	if variables == nil {
		variables = os.Environ()
	}
	if dir == "" {
		return variables
	}
	variables = slices.DeleteFunc(variables, func(variable string) bool {
		return strings.HasPrefix(variable, "PWD=")
	})
	return append(variables, "PWD="+dir)
}
