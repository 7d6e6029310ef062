package budget

// A method may work for a minute before it runs out of memory, and a user should hear of that in
// seconds. So a method forecasts what it will need. Forecasts tend to be low, and once a
// computation has outlasted its patience there is no prompt refusal to be had. A method that is
// about to outlast it therefore asks for room to spare, and gives up if there is none. The price
// is that a slow question which would just have fitted may be refused.

// Elapsed is Work, with that of every other method in the race.
func (m *Meter) Elapsed() int64 { return m.elsewhere + m.work }

const defaultPatience = 2_150_000_000 // about two seconds

// patienceFor takes a user who has raised the budget to be willing to wait.
func patienceFor(bytes int64) int64 {
	if bytes > Default {
		return Unlimited / 8
	}
	return defaultPatience
}

// Patience returns the work after which a refusal is due.
func (m *Meter) Patience() int64 { return m.patience }

// IsPrompt reports whether a refusal would still come within some five seconds.
func (m *Meter) IsPrompt() bool { return m.Elapsed() < m.Patience()*5/2 }

// Outlasts reports whether the computation will be past its patience after so much more work.
func (m *Meter) Outlasts(work float64) bool { return float64(m.Elapsed())+work > float64(m.Patience()) }

// WouldFit notes that a method which has passed the budget expects to fit in about so many bytes.
func (m *Meter) WouldFit(bytes float64) {
	need := int64(min(max(bytes, 4*float64(m.limit)), Unlimited/2))
	if m.need == 0 || need < m.need {
		m.need = need
	}
}

// Need returns the least that WouldFit has been told, or 0.
func (m *Meter) Need() int64 { return m.need }

// Aside runs f for an attempt that has passed the budget, and has since let go of its memory. The
// meter works as usual until f returns, and has at least so many bytes free.
func (m *Meter) Aside(bytes int64, f func()) {
	err, held := m.err, m.held
	m.err, m.held = nil, 0
	if bytes > 0 {
		m.held = min(m.Free()-bytes, 0)
	}
	f()
	if m.err == nil || OutOfReach(m.err) {
		m.err = err
	}
	m.held = held
}

// A Mark is where a meter stood when a long loop began.
type Mark struct{ work, held int64 }

// Mark returns where the meter stands.
func (m *Meter) Mark() Mark { return Mark{m.work, m.held} }

// projectWork is the least work that memory is projected from.
const projectWork = 200_000_000

// Project tells the meter that a loop has done so many of its n rounds. It expects the rest to take as
// much work each, and fails if even half as much memory would pass the budget. At the end of
// its patience, it wants room for twice as much.
func (m *Meter) Project(start Mark, done, n int) {
	rest, margin := float64(n-done)/float64(max(done, 1)), 0.5
	if m.Outlasts(0) && m.IsPrompt() {
		margin = 2
	}
	if grown := float64(m.held-start.held) * rest; m.work-start.work > projectWork && float64(m.held)+margin*grown > float64(m.limit) {
		m.WouldFit(2 * (float64(m.held) + grown))
		m.Fail(ErrFull)
	}
	m.Expect(float64(m.work-start.work) * rest)
}
