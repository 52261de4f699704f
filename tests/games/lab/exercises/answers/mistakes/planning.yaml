- title: one precondition is enough
  changes: {"action.needs <= state": "bool(action.needs & state)"}
  question: 1
  told: not just one of them
- title: nothing is removed
  changes: {"(state - action.removes)": "state"}
  question: 2
  told: must be false afterwards
- title: the plan is backwards
  changes: {"[*steps, action]": "[action, *steps]"}
  question: 3
  told: The plan is backwards
- title: a breadth-first search
  changes: {"cost + action.cost": "cost + 1"}
  question: 4
  told: shorter, but it costs more
- title: it expands states again
  changes: {"expanded.add(state)": "pass"}
  question: 5
  told: goes round in circles
- title: only the last step's cost counts
  changes: {"cost + action.cost": "action.cost"}
  question: 4
  told: the total of its whole plan
