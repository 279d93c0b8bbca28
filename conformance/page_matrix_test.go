//go:build matrix

package conformance_test

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/toolparity/toolparity/conformance"
)

// The report forbids scripts, so this one sits in a parent page and works the
// report in a frame. It puts what it sees into the parent's title.
const operatorPage = `<iframe src="report.html" width="1200" height="800" onload="
	const page = this.contentDocument;
	const visible = selector => [...page.querySelectorAll(selector)].filter(e => e.checkVisibility());
	const seen = [];
	seen.push('rows: ' + visible('.scenario').length);

	page.querySelector('label').click(); // only where ports disagree
	seen.push('filtered rows: ' + visible('.scenario').length);
	seen.push('details while closed: ' + visible('dd').length);

	page.querySelector('summary').click(); // open the failure
	seen.push('details: ' + visible('dt').map(e => e.textContent.split(' ')[0]).join(' '));
	seen.push('scripts: ' + page.scripts.length);
	seen.push('title: ' + page.title);
	document.title = seen.join('; ');
"></iframe>`

const wantSeen = "rows: 3; filtered rows: 1; details while closed: 0; " +
	"details: Step Problem Expected Actual Calls Driver's Rerun; scripts: 0; title: toolparity matrix"

func TestMatrixPageInABrowser(t *testing.T) {
	browser := findBrowser(t)
	dir := t.TempDir()
	operator := filepath.Join(dir, "operator.html")
	write(t, operator, operatorPage)
	write(t, filepath.Join(dir, "report.html"), render(t, conformance.WriteHTML, hostileReport(t)))

	args := []string{
		"--headless", "--disable-gpu", "--no-first-run",
		"--disable-quic", "--disable-background-networking", "--disable-component-update", "--disable-sync",
		"--allow-file-access-from-files", "--dump-dom",
		"--user-data-dir=" + filepath.Join(dir, "profile"),
	}
	if os.Geteuid() == 0 {
		args = append(args, "--no-sandbox")
	}
	args = append(args, "file://"+operator)
	dom, err := exec.Command(browser, args...).Output()
	if !strings.Contains(string(dom), wantSeen) {
		t.Errorf("%v\n%.300s", err, dom)
	}
}

// findBrowser skips the test if there is none, except in CI.
func findBrowser(t *testing.T) string {
	for _, name := range []string{"chromium", "google-chrome"} {
		if path, err := exec.LookPath(name); err == nil {
			return path
		}
	}
	const missing = "needs chromium or google-chrome on the PATH"
	if os.Getenv("CI") != "" {
		t.Fatal(missing)
	}
	t.Skip(missing)
	return ""
}
