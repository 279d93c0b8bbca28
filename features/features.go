// Package features holds the scenarios that every port is held to, in Gherkin.
// docs/features.md describes their tags, and docs/steps.md their steps.
//
// The feature files beside this one are embedded, so that the binary runs the
// suite without a checkout. The runner reads them through [FS], unless it is
// given another folder.
package features

import (
	"embed"
	"io/fs"
)

//go:embed */*.feature
var embedded embed.FS

// FS returns the feature files, one folder for each family of tools.
func FS() fs.FS { return embedded }
