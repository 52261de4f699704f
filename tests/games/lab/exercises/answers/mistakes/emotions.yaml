- title: gladness never fades
  changes: {"decay: 0.03": "decay: 0.001"}
  question: 1
  told: must fade within a minute
- title: an accident counts as an attack
  changes: {"-0.03": "-0.25"}
  question: 2
  told: blames an accident like an attack
- title: it blames a player who is down
  changes: {" and not partner_down": ""}
  question: 3
  told: a player who cannot fight
- title: the tree ignores the feeling
  changes: {" and protect_rank > 0": ""}
  question: 5
  told: helps even while Protect team is inhibited
