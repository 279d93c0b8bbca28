package golang

import "github.com/toolparity/toolparity/spec"

// limitsPackage is internal, because an exported constant could never change
// its value.
func limitsPackage(s *spec.Spec) *goPackage {
	pkg := newPackage(module+"pkg/internal/limits", "limits")
	f := pkg.file("limits")
	f.PackageComment("Package limits holds each limit of spec/index.json as a constant, for the")
	f.PackageComment("tools to enforce. To change one, edit the spec and generate again.")
	for _, limit := range s.Limits {
		name := exported(limit.Name)
		f.claim(name, limit.Pos)
		f.document("%s is %s", name, lowerFirst(limit.Description))
		f.Const().Id(name).Op("=").Lit(limit.Value)
	}
	return pkg
}
