//go:build !portable

package launcher

// testBackends returns the backend with all that this kernel offers, and with as
// little as older kernels and a system without /proc do.
func testBackends() map[string]backend {
	can := detectAbilities()
	return map[string]backend{
		"native":         linuxBackend{can: can},
		"no-group-pidfd": linuxBackend{can: abilities{pidfd: can.pidfd, procfs: can.procfs}},
		"no-pidfd":       linuxBackend{can: abilities{procfs: can.procfs}},
		"no-procfs":      linuxBackend{},
	}
}
