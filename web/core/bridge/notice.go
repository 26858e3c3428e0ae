package bridge

import (
	"strconv"

	"github.com/volley-game/volley/game"
	"github.com/volley-game/volley/game/geom"
	"github.com/volley-game/volley/internal/netcode/client"
	"github.com/volley-game/volley/internal/netcode/wire"
)

// notify passes a message on as a Notice of web/src/wasm/types.ts.
func (b *Bridge) notify(message wire.Message) {
	notice := func(kind string, fields ...field) {
		b.output.Put(TagNotice, []byte(object(append(fields, field{"type", text(kind)})...)))
	}
	switch m := message.(type) {
	case *wire.Start:
		notice("start", field{"game", text(m.Game)}, field{"map", text(b.client.Info().Maps[m.Setup.Map])},
			field{"seed", text(strconv.FormatUint(m.Setup.Seed, 10))}, field{"began", number(float64(m.Setup.Start))},
			field{"round", number(m.Round)}, field{"teams", number(b.client.Info().Format(m.Setup).Teams)},
			field{"questions", array(m.Setup.Questions, func(q game.Question) value { return text(q.Text) })})
	case *wire.Scores:
		members := array(b.client.Members(), func(m client.Member) value { return member(m, b.client.Info()) })
		notice("roster", field{"members", members})
	case *wire.Tally:
		tally := b.client.Tally()
		notice("tally", field{"game", text(tally.Game)}, field{"match", text(tally.Match)}, field{"counts", counts(tally, b.client.Info())})
	case *wire.Settings:
		b.settings = *m
		notice("settings", field{"settings", settings(m, b.questions, b.client.Info())})
	case *wire.Line:
		notice("line", field{"kind", text(m.Kind.String())}, field{"id", number(m.ID)},
			field{"name", text(m.Name)}, field{"text", text(m.Text)}, field{"number", number(m.Number)})
	case *wire.Emoted:
		notice("emote", field{"id", number(m.ID)}, field{"emote", text(m.Kind.String())})
	case *wire.Pinged:
		notice("ping", field{"id", number(m.ID)}, field{"at", spot(m.At)})
	case *wire.Refused:
		notice("refused", field{"text", text(m.Text)}, field{"line", number(m.Line)}, field{"passing", truth(m.Passing)})
	case *wire.People:
		notice("people", field{"list", text(m.List.String())}, field{"people", array(m.People, person)})
	case *wire.Evening:
		notice("evening", field{"evening", evening(m)})
	case *wire.Poll:
		notice("poll", field{"poll", poll(m)})
	case *wire.Table:
		notice("table", field{"table", table(m)})
	case *wire.Result:
		notice("result", field{"result", result(m, b.client.Info())})
	case *wire.Class:
		notice("class", field{"class", class(m)})
	case *wire.Lesson:
		notice("lesson", field{"lesson", lesson(m)})
		if b.questions = m.Questions; b.settings.Options != nil {
			b.notify(&b.settings)
		}
	case *wire.Register:
		notice("register", field{"register", register(m)})
	case *wire.Pass:
		notice("pass", field{"pass", text(m.Text)})
	case *wire.Replay:
		notice("replay", field{"replay", replay(m)})
	case *wire.KillCam:
		notice("death", field{"killer", number(m.Player)})
	case *wire.Closed:
		notice("closed", field{"reason", text(m.Reason.String())})
	}
}

// Scenery puts the map's pieces into the output.
func (b *Bridge) Scenery() { b.output.Put(TagScenery, []byte(array(b.client.Scenery(), piece))) }

func member(m client.Member, info *game.Info) value {
	return object(
		field{"id", number(m.ID)},
		field{"player", number(m.Player)},
		field{"name", text(m.Name)},
		field{"team", number(m.Team)},
		field{"color", text("#" + hex(m.Color, 6))},
		field{"bot", truth(m.Bot)},
		field{"you", truth(m.You)},
		field{"leader", truth(m.Leader)},
		field{"owner", truth(m.Owner)},
		field{"helper", truth(m.Helper)},
		field{"teacher", truth(m.Teacher)},
		field{"watcher", truth(m.Watcher)},
		field{"away", truth(m.Away)},
		field{"down", truth(m.Score.Down)},
		field{"score", number(m.Score.Score)},
		field{"place", number(m.Score.Place)},
		field{"kills", number(m.Score.Kills)},
		field{"deaths", number(m.Score.Deaths)},
		field{"fps", number(m.Score.FPS)},
		field{"rttMs", number(m.Score.RTTMs)},
		field{"figures", figures(&m.Score.Figures, info)},
	)
}

func figures(packed *game.Values, info *game.Info) value {
	var named []field
	for i := 0; info != nil && i < info.ScoreboardFigures; i++ {
		f := &info.Figures.Fields[i]
		named = append(named, field{f.Name, number(f.Value(packed[i]))})
	}
	return object(named...)
}

func counts(tally client.Tally, info *game.Info) value {
	var named []field
	for i, count := range tally.Counts {
		named = append(named, field{info.Counts[i].Name, number(count)})
	}
	return object(named...)
}

func settings(s *wire.Settings, questions []game.Question, info *game.Info) value {
	var options []field
	for i := 0; info != nil && i < min(len(info.Options), len(s.Options)); i++ {
		options = append(options, field{info.Options[i].Name, number(s.Options[i])})
	}
	return object(
		field{"locked", truth(s.Locked)},
		field{"aimAssist", truth(s.AimAssist)},
		field{"chat", truth(!s.ChatOff)},
		field{"bots", number(s.Bots)},
		field{"botSkill", number(s.BotSkill)},
		field{"limit", number(s.Limit)},
		field{"endless", truth(s.Endless)},
		field{"options", object(options...)},
		field{"preview", preview(s.Options, questions, info)},
	)
}

func preview(options []int32, questions []game.Question, info *game.Info) value {
	var p game.Preview
	if info != nil && info.Preview != nil {
		if setup := (game.Setup{Options: options, Questions: questions, Places: info.MaxPlayers}); info.Allows(setup) {
			p = info.Preview(setup)
		}
	}
	return object(field{"words", array(p.Words, text)}, field{"samples", array(p.Samples, text)})
}

func person(p wire.Person) value {
	return object(field{"id", number(p.ID)}, field{"name", text(p.Name)})
}

func piece(p game.Piece) value {
	point := func(v geom.Vec) value { return array([]float64{v.X, v.Y, v.Z}, number) }
	return object(
		field{"role", text(p.Role)},
		field{"shape", text([...]string{game.BoxShape: "box", game.WedgeShape: "wedge"}[p.Shape])},
		field{"min", point(p.Min)},
		field{"max", point(p.Max)},
		field{"turns", number(p.Turns)},
		field{"mover", number(p.Mover)},
		field{"group", number(p.Group)},
		field{"solid", truth(p.Solid)},
		field{"ground", ground(p.Ground)},
	)
}
