package signal

import (
	"context"
	"slices"

	"github.com/volley-game/volley/internal/transport/signalling"
	"github.com/volley-game/volley/signal/internal/archive"
	"github.com/volley-game/volley/signal/internal/gradebook"
)

// completeFigures takes a quiz's figures from the marks. The game's own leave out the answers that were given
// after the checkpoint from which a host went on.
func (s *Server) completeFigures(ctx context.Context, code string, results []archive.Result) error {
	pupils, err := s.archive.Pupils(ctx, code)
	if err != nil || len(pupils) == 0 {
		return err
	}
	type part struct{ round, pupil string }
	sums := map[part]gradebook.Figures{}
	err = s.archive.EachSheet(ctx, code, archive.Scope{}, func(sheet *archive.Sheet) {
		sum := sums[part{sheet.Round, sheet.Pupil}]
		for i := range sheet.Answers {
			sum.Add(&sheet.Answers[i])
		}
		sums[part{sheet.Round, sheet.Pupil}] = sum
	})
	for n := range results {
		match := &results[n]
		match.Players = foldMerged(match.Players, pupils)
		for i := range match.Players {
			p := &match.Players[i]
			if sum, marked := sums[part{match.ID, pupils.Resolve(p.Pupil)}]; marked {
				setFigures(p, match.Figures, sum)
			}
		}
	}
	return err
}

// foldMerged leaves one row, the best, for a pupil whose two a teacher has merged since the match.
func foldMerged(players []signalling.PlayerResult, pupils archive.Pupils) []signalling.PlayerResult {
	folded, seen := make([]signalling.PlayerResult, 0, len(players)), map[string]bool{}
	for _, p := range players {
		id := pupils.Resolve(p.Pupil)
		if id != "" && seen[id] {
			continue
		}
		seen[id] = true
		if id != p.Pupil {
			p.Name = pupils[id].Name
		}
		folded = append(folded, p)
	}
	if len(folded) < len(players) {
		for i := range folded {
			folded[i].Place = i + 1
			if i > 0 && folded[i].Score == folded[i-1].Score {
				folded[i].Place = folded[i-1].Place
			}
		}
	}
	return folded
}

func setFigures(p *signalling.PlayerResult, columns []string, sum gradebook.Figures) {
	right, wrong, seconds := slices.Index(columns, "right"), slices.Index(columns, "wrong"), slices.Index(columns, "seconds")
	// A round's last marks may come a moment after its result.
	if min(right, wrong, seconds) >= 0 && len(p.Figures) == len(columns) && float64(sum.Attempts) >= p.Figures[right]+p.Figures[wrong] {
		p.Figures[right], p.Figures[wrong], p.Figures[seconds] = float64(sum.Right), float64(sum.Wrong()), sum.Seconds
	}
}
