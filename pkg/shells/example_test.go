//go:build unix

package shells_test

import (
	"context"
	"fmt"
	"log"
	"strings"
	"time"

	"github.com/toolparity/toolparity/pkg/builtins"
	"github.com/toolparity/toolparity/pkg/shells"
)

// A job's output may come in any number of reads, so gather them all.
func Example_startAndPoll() {
	bg := shells.NewRegistry()
	defer bg.Close()
	tk, err := builtins.New(builtins.Config{Background: bg})
	if err != nil {
		log.Fatal(err)
	}
	ctx := context.Background()

	started := tk.Execute(ctx, "bash", map[string]any{"command": "echo built", "run_in_background": true})
	job := map[string]any{"id": started.Metadata["backgroundId"]}
	for range time.Tick(10 * time.Millisecond) {
		read := tk.Execute(ctx, "bash_output", job)
		statusLine := strings.LastIndex(read.Output, "\n[status: ")
		fmt.Print(read.Output[:statusLine])
		if read.Metadata["status"] != "running" {
			fmt.Println(job["id"], read.Metadata["status"], read.Metadata["exitCode"])
			break
		}
	}
	// Output:
	// built
	// bg1 exited 0
}

// The model stops a server with kill_shell.
func Example_killShell() {
	bg := shells.NewRegistry()
	defer bg.Close()
	tk, _ := builtins.New(builtins.Config{Background: bg, KillGrace: 100 * time.Millisecond})
	ctx := context.Background()

	tk.Execute(ctx, "bash", map[string]any{"command": "sleep 30", "run_in_background": true})
	killed := tk.Execute(ctx, "kill_shell", map[string]any{"id": "bg1"})
	fmt.Println(killed.Output, killed.Metadata["killed"])
	fmt.Println(tk.Execute(ctx, "bash_output", map[string]any{"id": "bg1"}).Metadata["status"])
	// Output:
	// Killed background shell bg1 true
	// killed
}

// The background tools exist only with a registry.
func ExampleNewRegistry() {
	bg := shells.NewRegistry()
	defer bg.Close()
	for _, config := range []builtins.Config{{}, {Background: bg}} {
		tk, _ := builtins.New(config)
		bash, _ := tk.Get("bash")
		parameters := bash.InputSchema["properties"].(map[string]any)
		_, hasFlag := parameters["run_in_background"]
		_, hasReader := tk.Get("bash_output")
		fmt.Println(len(tk.Tools()), hasFlag, hasReader)
	}
	// Output:
	// 10 false false
	// 12 true true
}

// A host that waits for the end gets all the output in one read.
func ExampleRegistry_Wait() {
	bg := shells.NewRegistry()
	defer bg.Close()
	tk, _ := builtins.New(builtins.Config{Background: bg})
	ctx := context.Background()

	tk.Execute(ctx, "bash", map[string]any{"command": "echo building; sleep 0.2; echo built", "run_in_background": true})
	if _, err := bg.Wait(ctx, "bg1"); err != nil {
		log.Print(err)
	}
	fmt.Println(tk.Execute(ctx, "bash_output", map[string]any{"id": "bg1"}).Output)
	// Output:
	// building
	// built
	//
	// [status: exited with code 0]
}

func ExampleRegistry_List() {
	bg := shells.NewRegistry()
	defer bg.Close()
	tk, _ := builtins.New(builtins.Config{Background: bg, KillGrace: 100 * time.Millisecond})
	ctx := context.Background()

	tk.Execute(ctx, "bash", map[string]any{"command": "sleep 30", "run_in_background": true})
	fmt.Println("running:", bg.List()[0].Running)
	tk.Execute(ctx, "kill_shell", map[string]any{"id": "bg1"})
	job := bg.List()[0]
	fmt.Println(job.ID, job.Command, "running:", job.Running, "killed:", job.Killed)
	// Output:
	// running: true
	// bg1 sleep 30 running: false killed: true
}

func ExampleRegistry_CloseAll() {
	bg := shells.NewRegistry()
	tk, _ := builtins.New(builtins.Config{Background: bg, KillGrace: 100 * time.Millisecond})
	for range 2 {
		tk.Execute(context.Background(), "bash", map[string]any{"command": "sleep 30", "run_in_background": true})
	}
	bg.CloseAll()
	for _, job := range bg.List() {
		fmt.Println(job.ID, "running:", job.Running)
	}
	// Output:
	// bg1 running: false
	// bg2 running: false
}
