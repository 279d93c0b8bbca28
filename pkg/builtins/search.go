package builtins

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os/exec"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/toolparity/toolparity/gen/tools"
	"github.com/toolparity/toolparity/pkg/web"
)

const searchCommandTime = time.Minute

// searchProvider returns the provider that the webSearch option describes.
func searchProvider(o tools.OptionsWebSearch) web.SearchFunc {
	return func(ctx context.Context, query string, limit int) ([]tools.SearchHit, error) {
		switch {
		case o.Error != nil:
			return nil, errors.New(*o.Error)
		case len(o.Command) > 0:
			return runSearchCommand(ctx, slices.Concat(o.Command, []string{query, strconv.Itoa(limit)}))
		}
		hits := slices.Clone(o.Results)
		echo := strings.NewReplacer("{query}", query, "{limit}", strconv.Itoa(limit))
		for i := range hits {
			hits[i].Title = echo.Replace(hits[i].Title)
		}
		return hits, nil
	}
}

func runSearchCommand(ctx context.Context, argv []string) (hits []tools.SearchHit, err error) {
	ctx, cancel := context.WithTimeout(ctx, searchCommandTime)
	defer cancel()
	cmd := exec.CommandContext(ctx, argv[0], argv[1:]...)
	cmd.WaitDelay = time.Second
	out, err := cmd.Output()
	var failed *exec.ExitError
	if errors.As(err, &failed) {
		return nil, fmt.Errorf("%s: %w: %s", argv[0], err, bytes.TrimSpace(failed.Stderr))
	} else if err != nil {
		return nil, err
	}
	if err := json.Unmarshal(out, &hits); err != nil {
		return nil, fmt.Errorf("%s did not print a JSON array of hits: %w", argv[0], err)
	}
	return hits, nil
}
