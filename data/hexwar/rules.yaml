kind: rules
game: hexwar
# A file with only the keys that you want to change works with --rules.
pieces:
  soldier: {cost: 8, upkeep: 2, strength: 1}
  knight: {cost: 16, upkeep: 6, strength: 2}
  king: {cost: 24, upkeep: 12, strength: 3}
  tower: {cost: 15, strength: 2}
  capital: {strength: 1}

tree_spread: 0.08       # the chance, each turn, that an empty hex beside a tree grows one
concede_share: 0.7      # computer players give up once one side holds this much of the board; at 1 they never do
hopeless:               # they also give up to a side with half of the board and a lasting lead
  lead: 1.7             # times the land of any other side
  turns: 3              # for how long
deadlock:               # the largest territory wins when none has changed by more than `hexes` for `turns`
  hexes: 2
  turns: 12
turn_limit: 100         # after this turn the largest territory wins

tactics:                # points for a hex that `expand` or `attack` could take
  join: 3               # if it links up with the player's other land
  compact: 1            # expand: for each neighbour that the player holds
  loot: 0.25            # attack: for each coin's worth that is destroyed
  cut: 3                # attack: if it is a neck, whose loss may cut the enemy's region in two
  bold: 6               # attack: times the victim's share of both regions' power
  timid: 12             # expand: subtracted, times that same share
  thrift: 0.15          # search: subtracted for each coin spent, when it chooses which moves to try first

judgement:              # how much a search values having one more of each than its rivals
  alive: 20             # still in the game
  land: 1               # hexes
  income: 1.7
  coins: 0.3
  army: 0.38            # the cost of its units, unless they are about to starve
  upkeep: -0.9
  regions: 0.2          # each has a capital, which guards without upkeep
  heartland: 0.15       # hexes in its largest region
  exposed: -0.28        # hexes that a rival can take next turn; guarded ones count for less
  at_stake: -0.02       # the coins and pieces on the exposed hexes
  necks: -0.24          # exposed hexes whose loss may cut a region, times the square root of its size

rewards:                # what `train --against` teaches
  win: 1
  loss: -1
  land: 0.02            # the rest are paid for each one that a player gains on its rivals: for a hex,
  income: 0.01          # for a coin a turn,
  upkeep: -0.005
  coins: 0.002
  army: 0.003           # and for a coin's worth of units and towers

generation:
  sizes:                # hexes, least and most
    small: [20, 45]
    medium: [60, 90]
    large: [115, 130]
  layout:
    walked: 0.8         # the share of hexes placed by a random walk
    radius: 1.25        # how far the walk may go, in radii of a solid disc of the same area
    sprawl: 0.6         # the chance that a step keeps within 60° of the last
    choke: 0.2          # a hex that would split the island is widened if this share of all paths cross it
  owners:
    dealt: 0.7          # the share of the board dealt out equally; the rest goes at random
    region_hexes: [4, 9]
    largest_region: 12  # hexes that are given at random avoid making a region larger than this
  pieces:               # chances for each hex of a region
    soldier: 0.05
    tower: 0.13
    grave: 0.35
    cap: 1.3            # a region has at most this × √hexes of them
  money:
    range: [0, 14]
    luck: 0.4           # the part that is chance; the rest favours small regions
    compensation: 8     # extra coins for each region of the last seat; earlier seats get less, the first none
