package hosttool_test

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"math/big"
	"net"
	"strings"
	"testing"
	"time"

	"github.com/toolparity/toolparity/pkg/hosttool"
	"github.com/toolparity/toolparity/pkg/tool"
)

type mount struct {
	Path     string `json:"path"`
	ReadOnly *bool  `json:"readOnly,omitempty"`
}

type launchArgs struct {
	Image  string            `json:"image" jsonschema:"The image to start."`
	ID     int64             `json:"id,omitempty"`
	Copies uint8             `json:"copies,omitempty"`
	Mounts []mount           `json:"mounts,omitempty"`
	Labels map[string]string `json:"labels,omitempty"`
	Size   [2]float64        `json:"size,omitzero"`
	At     time.Time         `json:"at,omitzero"`
	Note   any               `json:"note,omitempty"`
}

func (a launchArgs) Validate() error {
	if a.Image == "latest" {
		return errors.New("name a version")
	}
	return nil
}

// newLaunch returns a tool that answers with its arguments as JSON.
func newLaunch(t *testing.T) tool.Tool {
	t.Helper()
	launch, err := hosttool.New("launch", "Start it.", func(_ context.Context, args launchArgs) (tool.Result, error) {
		if args.Image == "broken" {
			return tool.Result{}, errors.New("no such image")
		}
		data, err := json.Marshal(args)
		return tool.Result{Output: string(data)}, err
	})
	if err != nil {
		t.Fatal(err)
	}
	return launch
}

func TestRightArgumentsArriveExactly(t *testing.T) {
	tk, _ := tool.NewToolkit(newLaunch(t))
	for given, want := range map[string]string{
		`{"image": "a", "id": 9007199254740993}`:                       `{"image":"a","id":9007199254740993}`,
		`{"image": "a", "copies": 255.0, "mounts": null}`:              `{"image":"a","copies":255}`,
		`{"image": "é", "mounts": [{"path": "/", "readOnly": false}]}`: `{"image":"é","mounts":[{"path":"/","readOnly":false}]}`,
		`{"image": "a", "labels": {"k": "v"}, "size": [1, 2.5]}`:       `{"image":"a","labels":{"k":"v"},"size":[1,2.5]}`,
		`{"image": "a", "note": [null]}`:                               `{"image":"a","note":[null]}`,
	} {
		if result := tk.ExecuteJSON(t.Context(), "launch", []byte(given)); result.IsError || result.Output != want {
			t.Errorf("%s gave %+v", given, result)
		}
	}
	fromGo := map[string]any{"image": "a", "mounts": []mount{{Path: "/"}}}
	if result := tk.Execute(t.Context(), "launch", fromGo); result.Output != `{"image":"a","mounts":[{"path":"/"}]}` {
		t.Errorf("%+v", result)
	}
}

func TestWrongArgumentsReachNeitherTheGateNorTheFunction(t *testing.T) {
	plain, _ := tool.NewToolkit(newLaunch(t))
	gated := plain.With(tool.Hooks{Permit: func(context.Context, tool.Tool, map[string]any) error {
		return errors.New("the gate was asked")
	}})
	for given, want := range map[string]string{
		``:                                   `launch: image is required`,
		`{"image": null, "x": 1}`:            `launch: image is required`,
		`{"image": 1, "ID": 1}`:              `launch: unknown argument "ID"; accepted: image, id, copies, mounts,`,
		`{"image": 1}`:                       `launch: image must be a string`,
		`{"image": "a", "id": 1.5}`:          `launch: id must be an integer`,
		`{"image": "a", "id": 1e30}`:         `launch: id must be a value that fits int64`,
		`{"image": "a", "copies": -1}`:       `launch: copies must be an integer of at least 0`,
		`{"image": "a", "copies": 256}`:      `launch: copies must be an integer of at most 255`,
		`{"image": "a", "mounts": {}}`:       `launch: mounts must be an array`,
		`{"image": "a", "mounts": [{}]}`:     `launch: mounts[0].path is required`,
		`{"image": "a", "mounts": [null]}`:   `launch: mounts[0] must be an object`,
		`{"image": "a", "labels": {"k": 1}}`: `launch: labels.k must be a string`,
		`{"image": "a", "size": [1, 2, 3]}`:  `launch: size must be an array of 2 items`,
		`{"image": "a", "at": "soon"}`:       `launch: parsing time "soon"`,
		`{"image": "latest"}`:                `launch: name a version`,
	} {
		for _, tk := range []*tool.Toolkit{plain, gated} {
			result := tk.ExecuteJSON(t.Context(), "launch", []byte(given))
			if !result.IsError || !strings.HasPrefix(result.Output, want) {
				t.Errorf("%s gave %+v, want %s", given, result, want)
			}
		}
	}
}

func TestTheFunctionsErrorIsAResult(t *testing.T) {
	result := newLaunch(t).Execute(t.Context(), map[string]any{"image": "broken"})
	if !result.IsError || result.Output != "launch: no such image" {
		t.Errorf("%+v", result)
	}
}

// newWith makes a tool that takes Args and does nothing.
func newWith[Args any]() (tool.Tool, error) {
	return hosttool.New("t", "", func(context.Context, Args) (tool.Result, error) { return tool.Result{}, nil })
}

func TestEachSchemaHasOneType(t *testing.T) {
	withMounts, _ := newWith[struct {
		Mounts []mount `json:"mounts" jsonschema:"What to mount."`
	}]()
	withNothing, _ := newWith[struct{}]()
	for want, made := range map[string]tool.Tool{
		`{"additionalProperties":false,"properties":{"mounts":{"description":"What to mount.","items":{"additionalProperties":false,` +
			`"properties":{"path":{"type":"string"},"readOnly":{"type":"boolean"}},"required":["path"],"type":"object"},"type":"array"}},` +
			`"required":["mounts"],"type":"object"}`: withMounts,
		`{"additionalProperties":false,"properties":{},"type":"object"}`: withNothing,
	} {
		if got, _ := json.Marshal(made.InputSchema); string(got) != want {
			t.Errorf("got  %s\nwant %s", got, want)
		}
	}
}

func TestTypesThatDecodeThemselvesArrive(t *testing.T) {
	type args struct {
		mount
		Address net.IP          `json:"address"`
		Big     *big.Int        `json:"big"`
		Raw     json.RawMessage `json:"raw"`
		Bytes   []byte          `json:"bytes"`
		Number  json.Number     `json:"number"`
	}
	echo, err := hosttool.New("echo", "", func(_ context.Context, a args) (tool.Result, error) {
		return tool.Result{Output: fmt.Sprintf("%s %s %s %s %s %s", a.Path, a.Address, a.Big, a.Raw, a.Bytes, a.Number)}, nil
	})
	if err != nil {
		t.Fatal(err)
	}
	tk, _ := tool.NewToolkit(echo)
	const given = `{"path": "/", "address": "::1", "big": 100000000000000000001, "raw": {"a": 1}, "bytes": "aGk=", "number": 1.5}`
	if result := tk.ExecuteJSON(t.Context(), "echo", []byte(given)); result.Output != `/ ::1 100000000000000000001 {"a":1} hi 1.5` {
		t.Errorf("%+v", result)
	}
}

func TestATypeWithoutASchemaIsRefused(t *testing.T) {
	for want, attempt := range map[string]func() (tool.Tool, error){
		"must be a struct, not string":    newWith[string],
		"must be a struct, not time.Time": newWith[time.Time],
		"chan int is unsupported":         newWith[struct{ C chan int }],
		"embedded field mount a name": newWith[struct {
			mount `json:"mount"`
		}],
		"embedded field Month a name":      newWith[struct{ time.Month }],
		"embedded field launchArgs a name": newWith[struct{ List []struct{ *launchArgs } }],
		`the json option "string"`: newWith[struct {
			N int `json:"n,omitempty,string"`
		}],
		`two fields have the JSON name "path"`: newWith[struct {
			mount
			Other string `json:"path"`
		}],
	} {
		if _, err := attempt(); !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}
