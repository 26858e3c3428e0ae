package rig

import (
	"os"
	"path/filepath"

	"github.com/chromedp/cdproto/browser"
)

// DownloadTo has the browser put what it downloads in a folder.
func (b *Browser) DownloadTo(folder string) {
	b.owner.Helper()
	call(b, browser.SetDownloadBehavior, browser.SetDownloadBehaviorParams{Behavior: "allow", DownloadPath: folder})
}

// AwaitDownload returns the path of a file in a folder, once one whose name matches the pattern has come whole.
func (b *Browser) AwaitDownload(folder, pattern string) (path string) {
	b.owner.Helper()
	Until(b.owner, pattern+" has been downloaded", func() bool {
		paths, err := filepath.Glob(filepath.Join(folder, pattern))
		Check(b.owner, "listing the downloads", err)
		for _, path = range paths {
			if info, err := os.Stat(path); err == nil && info.Size() > 0 && filepath.Ext(path) != ".crdownload" {
				return true
			}
		}
		return false
	})
	return path
}
