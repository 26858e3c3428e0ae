package signalling

// MatchResult is a finished match, as its host reports it. Its JSON names are stored, and never change.
type MatchResult struct {
	// ID is the same whichever host reports the match, and however often. It is up to 40 letters, digits and hyphens.
	ID   string `json:"id"`
	Game string `json:"game"`
	Map  string `json:"map"`
	// LastedMs is the match's length, and AgoMs the time since its end. The server dates it by its own clock.
	LastedMs int64 `json:"lastedMs"`
	AgoMs    int64 `json:"agoMs,omitempty"`
	// TeamScores has team 1 first, and is empty without teams.
	TeamScores []int32 `json:"teamScores,omitempty"`
	// Figures names the game's own columns.
	Figures []string `json:"figures,omitempty"`
	// Players are best first.
	Players []PlayerResult `json:"players"`
}

// PlayerResult is one player's part in a [MatchResult].
type PlayerResult struct {
	Name string `json:"name"`
	// Pupil is the wire.PupilID of someone who has marks.
	Pupil  string `json:"pupil,omitempty"`
	Bot    bool   `json:"bot,omitempty"`
	Left   bool   `json:"left,omitempty"`
	Team   uint8  `json:"team,omitempty"`
	Place  int    `json:"place"`
	Score  int32  `json:"score,omitempty"`
	Points int32  `json:"points,omitempty"`
	Kills  int32  `json:"kills,omitempty"`
	Deaths int32  `json:"deaths,omitempty"`
	// Figures has a value for each of the match's.
	Figures []float64 `json:"figures,omitempty"`
}
