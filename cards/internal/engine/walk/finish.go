package walk

// finish adds the deals of an answered row to the totals.
func (w *walker) finish(r int32) {
	row := w.now.rows[r]
	answers := w.machine.Answers(w.state)
	total, weight := -1, int32(-1)
	if w.diagram == nil && w.Layout != TotalColumns {
		total = w.totals.Find(w.meter, answers)
	}
	if w.owed == nil {
		weight = w.waysToFinish(w.machine.Owed(w.state))
	}
	for column := row.from; column < row.to && w.meter.Err() == nil; column++ {
		if w.now.counts.IsZero(row.cell(column)) {
			continue
		}
		if w.owed != nil {
			weight = w.waysToFinishColumn(column)
		}
		if w.Layout == TotalColumns {
			w.answers[0] = int(column - zeroColumn)
			total = w.totals.Find(w.meter, w.answers)
		}
		if w.diagram != nil {
			holds := w.questions.Join(answers, w.diagram.Answers(int(column)), w.answers)
			if !holds {
				continue
			}
			total = w.totals.Find(w.meter, w.answers)
		}
		if w.meter.Err() != nil {
			return
		}
		count, factor := w.now.counts.At(row.cell(column)), w.weights.At(weight)
		w.totals.Add(total, count, factor)
		w.meter.Spend(20 + len(count)*len(factor))
		w.record.noteEnding(w, ending{row: r, column: column, weight: weight})
	}
}

// waysToFinish weighs the ways to deal what is owed from the cards that are left.
func (w *walker) waysToFinish(owed []int) int32 {
	w.product.Reset()
	w.product.Share(w.left, owed, owed, w.Replace)
	return w.weights.Add(w.meter, &w.product)
}

func (w *walker) waysToFinishColumn(column int32) int32 {
	weight := &w.owed.finishes[column-w.owed.occupied.from]
	if *weight == none {
		*weight = w.waysToFinish(w.owed.now.at(column))
	}
	return *weight
}
