package examples_test

import (
	"context"
	"fmt"

	"github.com/reckon/reckon/combin"
	"github.com/reckon/reckon/combin/process"
)

// A pull hits 6 times in 1,000. From the 74th pull on, the chance climbs by 6
// points a pull, until it is certain.
func Example_pity() {
	banner := process.New(0, func(t *process.Turn, pulls int) (int, bool) {
		pulls++
		return pulls, t.Die(1000) > 6+60*max(pulls-73, 0)
	})
	hitAt := combin.Must(banner.Final(context.Background(), func(pulls int) int { return pulls }))
	fmt.Println("mean pulls:", hitAt.Mean().FloatString(4))
	fmt.Println("within 80:", combin.Percent(hitAt.AtMost(80), 2))
	// Output:
	// mean pulls: 62.2973
	// within 80: 91.85%
}
