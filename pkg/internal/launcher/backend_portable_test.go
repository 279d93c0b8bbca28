//go:build linux && portable

package launcher

func testBackends() map[string]backend {
	return map[string]backend{"portable": portableBackend{}}
}
