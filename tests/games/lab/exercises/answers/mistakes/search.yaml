- title: The plans share one list
  changes: {"(result, plan + moves)": "(result, plan.extend(moves) or plan)"}
  question: 1
  told: a plan of its own
- title: The worst positions are kept
  changes: {"reverse=True": "reverse=False"}
  question: 2
  told: keeps the least promising
- title: A beam of one
  changes: {"[:width]": "[:1]"}
  question: 2
  told: The beam is too narrow
- title: Equal positions fill the beam
  changes: {"key(result), (": "len(found), ("}
  question: 3
  told: in the beam twice
