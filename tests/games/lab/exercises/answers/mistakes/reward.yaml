- title: Staying alive is paid for
  changes: {"second: -0.01": "second: 0.1"}
  question: 1
  told: hides until the time is up
- title: Shots are cheap
  changes: {"shot: -0.25": "shot: -0.02"}
  question: 2
  told: too cheap to show
- title: A shot costs more than a hit earns
  changes: {"shot: -0.25": "shot: -0.6"}
  question: 3
  told: learn never to fire
- title: The cost of damage has the wrong sign
  changes: {"damage_taken: -0.02": "damage_taken: 0.02"}
  question: 4
  told: a cost is a negative number
