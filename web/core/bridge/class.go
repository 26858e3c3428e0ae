package bridge

import (
	"github.com/volley-game/volley/game"
	"github.com/volley-game/volley/internal/netcode/wire"
)

// These write the types of web/src/wasm/class.ts.

func class(m *wire.Class) value {
	return object(
		field{"paused", truth(m.Paused)}, field{"saving", text(m.Saving.String())},
		field{"practising", truth(m.Practising)}, field{"naming", text(m.Naming.String())},
		field{"free", array(m.Free, text)}, field{"absent", array(m.Absent, text)},
		field{"mustPick", truth(m.MustPick)}, field{"mayRename", truth(m.MayRename)}, field{"claim", text(m.Claim)},
	)
}

func lesson(m *wire.Lesson) value {
	question := func(q game.Question) value {
		return object(field{"text", text(q.Text)}, field{"answer", number(q.Answer)})
	}
	return object(field{"level", level(m.Level)}, field{"names", array(m.Names, text)}, field{"questions", array(m.Questions, question)})
}

func register(m *wire.Register) value {
	row := func(r wire.RegisterRow) value {
		return object(
			field{"id", number(r.ID)}, field{"name", text(r.Name)}, field{"state", text(r.State.String())}, field{"level", level(r.Level)},
			field{"right", number(r.Right)}, field{"wrong", number(r.Wrong)}, field{"claim", number(r.Claim)},
		)
	}
	return object(field{"secondsLeft", number(m.SecondsLeft)}, field{"rows", array(m.Rows, row)})
}

func level(l game.Level) value {
	return object(field{"step", number(l.Step)}, field{"adapts", truth(l.Adapts)})
}
