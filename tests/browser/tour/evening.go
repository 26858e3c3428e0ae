package tour

import "github.com/volley-game/volley/tests/browser/rig"

// result is the screen at the end of any match, as its leader sees it.
func result() Screen {
	return Screen{
		Name: "result", When: rig.ID("watch-replay"), Buttons: []string{},
		Shows: []string{rig.ID("verdict"), ".placings .you", rig.ID("vote"), rig.ID("next"), rig.ID("watch-replay")},
	}
}

func evening(t *Tour) {
	b := t.Browser
	t.enter(rig.Room{Game: "paintball", Bots: 4, Wait: true})
	b.Tap(rig.ID("lobby") + " .choices label:nth-child(3)")
	t.show(Screen{Name: "lobby", When: rig.ID("queue") + " li", Shows: []string{".qr", rig.ID("big-code"), rig.ID("start")}, Buttons: []string{}})
	b.Tap(rig.ID("edit-playlist"))
	b.Tap(rig.ID("edit-entry"))
	t.show(Screen{Name: "playlist", When: ".entry-form"})
	b.Tap(rig.ID("play"))
	b.Tap(rig.ID("lobby") + " " + rig.ID("play"))
	t.show(Screen{Name: "warm-up", When: rig.ID("roaming"), Shows: []string{rig.ID("start")}})
	b.Tap(rig.ID("start"))
	rig.Until(t.Owner, "the warm-up is over", func() bool { return !b.Has(rig.ID("roaming")) })
	b.Tap(rig.ID("open-menu"))
	b.Tap(rig.ID("tab-evening"))
	crown := rig.ID("crown") + " button"
	b.Await(crown)
	rig.Until(t.Owner, "the podium is up", func() bool {
		return rig.Eval[bool](b, rig.Query(crown)+"?.click(), "+rig.Query(rig.ID("podium"))+" !== null")
	})
	t.show(Screen{Name: "podium", When: rig.ID("watch-replay"), Shows: []string{rig.ID("verdict"), ".steps", rig.ID("next")}, Buttons: []string{}})
	b.Tap(rig.ID("watch-replay"))
	t.show(Screen{Name: "replay", When: rig.ID("replay"), Shows: []string{rig.ID("replay-timeline"), rig.ID("replay-close")}, Buttons: []string{}})
}
