# The lesson:   mindfield exercise reward
# Mark it:      mindfield exercise reward THIS_FILE
# One question: mindfield exercise reward THIS_FILE --question 1
# Watch it:     mindfield exercise reward THIS_FILE --watch 1
kind: rules
game: tanks

rewards:                # only their proportions matter
  win: 1
  loss: -1
  damage_dealt: 0       # for each point; a direct hit is 28, and a tank has 100
  damage_taken: 0       # likewise
  shot: 0               # for each one fired, hit or miss
  second: 0             # for each one alive
