package rig

// LendTab opens a tab that reports to another owner and closes with it, so that subtests can
// share one browser.
func (b *Browser) LendTab(to Owner, window Window) *Browser {
	to.Helper()
	return (&Browser{owner: to, ctx: b.ctx}).NewTab(window)
}
