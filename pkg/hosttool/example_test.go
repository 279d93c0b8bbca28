package hosttool_test

import (
	"context"
	"fmt"
	"log"

	"github.com/toolparity/toolparity/pkg/builtins"
	"github.com/toolparity/toolparity/pkg/hosttool"
	"github.com/toolparity/toolparity/pkg/tool"
)

func ExampleNew() {
	type deployArgs struct {
		Service string `json:"service" jsonschema:"The service to deploy."`
		Copies  int    `json:"copies,omitempty" jsonschema:"How many copies to run."`
	}
	deploy, err := hosttool.New("deploy", "Deploy a service.", func(_ context.Context, args deployArgs) (tool.Result, error) {
		return tool.Result{Output: fmt.Sprintf("deployed %d of %s", args.Copies, args.Service)}, nil
	})
	if err != nil {
		log.Fatal(err)
	}
	tk, err := builtins.New(builtins.Config{HostTools: []tool.Tool{deploy}})
	if err != nil {
		log.Fatal(err)
	}
	defer tk.Close()

	ctx := context.Background()
	fmt.Println(tk.ExecuteJSON(ctx, "deploy", []byte(`{"service": "web", "copies": 2}`)).Output)
	fmt.Println(tk.ExecuteJSON(ctx, "deploy", []byte(`{"service": "web", "copies": "two"}`)).Output)
	// Output:
	// deployed 2 of web
	// deploy: copies must be an integer
}
