// This program compiles only against the spec of grownSpec.
package main

import (
	"fmt"
	"log"

	"github.com/toolparity/toolparity/gen/tools"
	"github.com/toolparity/toolparity/pkg/builtins"
)

func main() {
	options, err := tools.ParseOptions(map[string]any{
		"loud": true, "idleMs": 50, "tidy": false, "style": "long", "ports": []int{80}, "proxy": map[string]any{"host": "h"},
		"retries": 0,
	})
	if err != nil {
		log.Fatal(err)
	}
	c := builtins.FromOptions(options)
	fmt.Println(c.Loud, c.Idle, *c.Tidy, c.Style, c.Ports, c.Proxy.Host, *c.Retries)
}
