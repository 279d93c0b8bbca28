//go:build matrix

package conformance_test

import (
	"bytes"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/toolparity/toolparity/conformance"
)

// The page forbids scripts, so this one sits in a parent page and works the frame.
const operator = `<iframe src="report.html" width="1200" height="800" onload="
	const page = this.contentDocument, shown = s => [...page.querySelectorAll(s)].filter(e => e.checkVisibility());
	const seen = [shown('.scenario').length];
	page.querySelector('label').click();
	seen.push(shown('.scenario').length, shown('dd').length);
	page.querySelector('summary').click();
	seen.push(shown('dt').map(e => e.textContent.split(' ')[0]).join(' '), page.scripts.length, page.title);
	document.title = 'seen: ' + seen.join(', ');
"></iframe>`

func TestMatrixPageInABrowser(t *testing.T) {
	browser, err := exec.LookPath("chromium")
	if err != nil {
		if browser, err = exec.LookPath("google-chrome"); err != nil && os.Getenv("CI") == "" {
			t.Skip("needs chromium or google-chrome on the PATH")
		}
	}
	dir := t.TempDir()
	var page bytes.Buffer
	if err := conformance.WriteHTML(&page, hostileReport(t)); err != nil {
		t.Fatal(err)
	}
	_ = os.WriteFile(filepath.Join(dir, "report.html"), page.Bytes(), 0o666)
	_ = os.WriteFile(filepath.Join(dir, "operator.html"), []byte(operator), 0o666)
	args := strings.Fields("--headless --disable-gpu --disable-quic --no-first-run --disable-background-networking --disable-component-update --disable-sync --allow-file-access-from-files --dump-dom")
	if os.Geteuid() == 0 {
		args = append(args, "--no-sandbox")
	}
	dom, err := exec.Command(browser, append(args, "--user-data-dir="+filepath.Join(dir, "profile"), "file://"+filepath.Join(dir, "operator.html"))...).Output()
	if want := "seen: 3, 1, 0, Step Problem Expected Actual Calls Driver's Rerun, 0, toolparity matrix"; !strings.Contains(string(dom), want) {
		t.Errorf("%v\n%.300s", err, dom)
	}
}
