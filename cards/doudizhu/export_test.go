package doudizhu

import (
	"github.com/reckon/reckon/cards"
	"github.com/reckon/reckon/combin"
)

// CouldBeat is the event that a Game makes of a pass on p.
func CouldBeat(r Rules, p Play, playedSince []Rank) cards.Event[Rank] {
	return combin.Must(r.house()).canBeat(p, handThen{combin.Must(newTally(playedSince))})
}
