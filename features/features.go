// Package features holds the scenarios that every port is held to, in Gherkin.
// docs/steps.md describes their tags and steps.
package features

import (
	"embed"
	"io/fs"
)

//go:embed */*.feature
var embedded embed.FS

// FS returns the feature files, one folder for each family of tools.
func FS() fs.FS { return embedded }
