kind: search
game: hexwar
budget: 4000
breadth: 32
judgement:              # only land counts; the coins keep it from spending more than it must on the way
  {land: 1, coins: 0.04, alive: 0, income: 0, army: 0, upkeep: 0, regions: 0, heartland: 0, exposed: 0, at_stake: 0, necks: 0}
