- title: the curve is not flat beyond its ends
  changes: {"min(1, max(0, share))": "share"}
  question: 1
  told: the curve is flat
- title: the responses are added
  changes: {"math.prod(responses)": "sum(responses)"}
  question: 3
  told: Multiply them
- title: inertia is added
  changes: {"*= 1 + inertia": "+= inertia"}
  question: 5
  told: is not added to it
