package doudizhu

import "fmt"

// A table is the state of a Game after some of its moves.
type table struct {
	rules    Rules
	house    *house
	landlord Seat

	mine     tally    // the cards that I hold
	kitty    tally    // those of the kitty that the landlord is known to hold still
	played   tally    // all that have been played
	playedBy [3]tally // the same, by seat
	sizes    [3]int

	turn   Seat
	toBeat Play // zero on the lead
	leader Seat // made that play, or is to lead
	passes []pass
}

// A pass is one by another player on an opponent's play: the kind that tells something.
type pass struct {
	seat         Seat
	on           Play
	playedBefore tally // by that seat
}

// replay checks the game from the bid on, and returns how it stands.
func (g Game) replay() (*table, error) {
	if g.err != nil {
		return nil, g.err
	}
	t, err := g.afterTheBid()
	if err != nil {
		return nil, err
	}
	for i, ranks := range g.moves {
		seat := t.turn
		reason := t.move(ranks)
		if reason != "" {
			return nil, fmt.Errorf("%w: move %d, by seat %q: %s", ErrInvalid, i+1, seat, reason)
		}
	}
	return t, nil
}

func (g Game) replayUnfinished() (*table, error) {
	t, err := g.replay()
	if err == nil && t.over() {
		return nil, fmt.Errorf("%w: %s", ErrInvalid, t.overReason())
	}
	return t, err
}

func (g Game) afterTheBid() (*table, error) {
	switch {
	case !g.started:
		return nil, fmt.Errorf("%w: a zero Game; make one with NewGame", ErrInvalid)
	case len(g.hand) != handSize:
		return nil, fmt.Errorf("%w: a game starts from my %d cards without the kitty, not %d", ErrInvalid, handSize, len(g.hand))
	case len(g.kitty) != kittySize:
		return nil, fmt.Errorf("%w: the kitty has %d cards, not %d", ErrInvalid, kittySize, len(g.kitty))
	case !g.landlord.valid():
		return nil, fmt.Errorf("%w: the landlord is the unknown %v", ErrInvalid, g.landlord)
	}
	mine, err := newTally(g.hand, g.kitty)
	if err != nil {
		return nil, fmt.Errorf("my hand and the kitty: %w", err)
	}
	h, err := g.rules.house()
	if err != nil {
		return nil, err
	}
	t := &table{
		rules: g.rules, house: h, landlord: g.landlord,
		mine: mine, sizes: [3]int{handSize, handSize, handSize}, turn: g.landlord, leader: g.landlord,
	}
	t.sizes[g.landlord] = mostCards
	for _, r := range g.kitty {
		t.kitty[r]++
	}
	if g.landlord != Me {
		t.mine = mine.minus(t.kitty)
	}
	return t, nil
}

func (t *table) over() bool { return t.sizes[t.leader] == 0 }

func (t *table) overReason() string {
	return fmt.Sprintf("the game is over: seat %q has played its last card", t.leader)
}

// move makes the next move, or gives the reason that it cannot be.
func (t *table) move(ranks []Rank) (reason string) {
	switch {
	case t.over():
		reason = t.overReason()
	case len(ranks) == 0:
		reason = t.pass()
	default:
		reason = t.play(ranks)
	}
	t.turn = (t.turn + 1) % 3
	if t.turn == t.leader {
		t.toBeat = Play{}
	}
	return reason
}

func (t *table) pass() (reason string) {
	if t.toBeat.IsPass() {
		return "a pass on the lead, where a player must play"
	}
	onOpponent := t.turn == t.landlord || t.leader == t.landlord
	if onOpponent && t.turn != Me {
		t.passes = append(t.passes, pass{t.turn, t.toBeat, t.playedBy[t.turn]})
	}
	return ""
}

func (t *table) play(ranks []Rank) (reason string) {
	var cards tally
	for _, r := range ranks {
		reason := cards.add(r)
		if reason != "" {
			return reason
		}
	}
	p, reason := t.house.classify(cards)
	switch {
	case reason != "":
		return reason
	case !t.house.beats(p, t.toBeat):
		return fmt.Sprintf("the %v %v does not beat the %v %v", p.Kind(), p, t.toBeat.Kind(), t.toBeat)
	case t.turn != Me && len(ranks) > t.sizes[t.turn]:
		return fmt.Sprintf("%v is %d cards, and that seat has only %d left", p, len(ranks), t.sizes[t.turn])
	}
	for _, r := range ranks {
		reason := t.take(r)
		if reason != "" {
			return fmt.Sprintf("%v cannot be played: %s", p, reason)
		}
	}
	if t.kitty.size() > t.sizes[t.landlord] {
		return fmt.Sprintf("%v leaves the landlord too few cards to hold the kitty's %s", p, FormatHand(t.kitty.ranks()))
	}
	t.toBeat, t.leader = p, t.turn
	return ""
}

// take moves a card from the hand whose turn it is to the cards played.
func (t *table) take(r Rank) (reason string) {
	if t.turn == t.landlord && t.kitty[r] > 0 {
		t.kitty[r]--
	}
	if t.turn == Me {
		if t.mine[r] == 0 {
			return fmt.Sprintf("I do not hold it, having no %v left", r)
		}
		t.mine[r]--
	} else {
		reason := t.checkUnplaced(r)
		if reason != "" {
			return reason
		}
	}
	t.played[r]++
	t.playedBy[t.turn][r]++
	t.sizes[t.turn]--
	return ""
}

// checkUnplaced checks that the deck has an r besides those that are placed.
func (t *table) checkUnplaced(r Rank) (reason string) {
	inKitty := t.kitty[r]
	if t.landlord == Me { // My hand has them.
		inKitty = 0
	}
	var placed tally
	placed[r] = t.played[r] + t.mine[r] + inKitty
	reason = placed.add(r)
	if reason != "" {
		return fmt.Sprintf("it has %s (%d played, %d in my hand, %d with the landlord from the kitty)", reason, t.played[r], t.mine[r], inKitty)
	}
	return ""
}

func (t *table) position() Position {
	return Position{
		Hand: t.mine.ranks(), Played: t.played.ranks(),
		NextSize: t.sizes[Next], PreviousSize: t.sizes[Previous],
		Landlord: t.landlord, Kitty: t.kitty.ranks(), Rules: t.rules,
	}
}
