kind: adaptation
game: hexwar
# How the next map is chosen for a person.
size: medium
opponents: ["builtin:aggressive", "builtin:defensive"]   # the rivals in simulated games

# A person who names no rivals meets these, each for an equal part of their window's travel.
# A map for more players repeats them.
ladder:
  - [easy, easy]
  - [aggressive, defensive]
  - [normal, normal]
  - [hard, hard]

pool_maps: 240          # for each size and number of players, filled in the background
first_maps: 24          # enough to choose from, should a game begin before that
replaced: 0.2           # evolving the pool replaces this share of it: the maps with the worst mean score
evolve_every: 5         # maps that are played between one evolution and the next
recent_maps: 12         # this many are not repeated
central_share: 0.2      # the share of hexes that counts as the centre, for `control`

# Memberships are raised to this power before they mix the personas' scores. Real play is seldom more than
# two thirds one persona, so at 1 opposite players may get the same map: one that troubles both.
focus: 6

memory: 0.8             # after each game, the earlier ones count for this much of what they did
window_width: 0.2       # a new player's window holds the easiest seats
window_step: 0.3        # it moves by this × (0.5 − felt difficulty)
felt_per_dip: 0.06      # felt difficulty: this for each dip in the player's share of the board,
felt_per_depth: 1.2     # and this × the share of their land that the dip cost
felt_in_a_win: 0.45     # but at most this in a win, so that whoever keeps winning moves up
