package rig

// EndMatch has the leader end the match, once it is in play, and waits for its result.
func (b *Browser) EndMatch() {
	b.owner.Helper()
	b.OpenMenu("evening")
	end := ID("end-match") + " button"
	b.Await(end)
	Until(b.owner, "the match has ended", func() bool {
		return Eval[bool](b, Query(end)+"?.click(), "+Query(ID("match-result"))+" !== null")
	})
}

// ClickOnCard clicks a button of a result or a podium, which take no clicks at first.
func (b *Browser) ClickOnCard(selector string) {
	b.owner.Helper()
	b.Click(".evening-card:not([inert]) " + selector)
}
