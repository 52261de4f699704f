- title: the discount is missing
  changes: {"gamma * max": "max"}
  question: 1
  told: The discount is missing
- title: SARSA's target
  changes: {"max(q[next_state].values())": "q[next_state][action]"}
  question: 1
  told: as SARSA does
- title: bootstrapping past the end
  changes: {"reward if done else ": ""}
  question: 2
  told: it bootstraps past the end
- title: exploring the wrong way round
  changes: {"random.random() < epsilon": "random.random() > epsilon"}
  question: 3
  told: the wrong way round
- title: the state never moves on
  changes: {"state = next_state": "pass"}
  question: 4
  told: next_state
