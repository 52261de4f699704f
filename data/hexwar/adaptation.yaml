kind: adaptation
game: hexwar
# How the next map is chosen for a person.
size: medium
opponents: ["builtin:aggressive", "builtin:defensive"]   # the rivals in simulated games

# A person who names no rivals meets these, and moves to the next row as their maps get harder.
# A map for more players repeats the row.
ladder:
  - [easy, easy]
  - [aggressive, defensive]
  - [normal, normal]
  - [hard, hard]

pool_maps: 240          # for each size and number of players, filled in the background
first_maps: 24          # enough to choose from, if a game begins before the pool is full
replaced: 0.2           # evolving the pool replaces this share of it: the maps with the worst mean score
evolve_every: 5         # maps that are played between one evolution and the next
recent_maps: 12         # the latest maps, which are not offered again
central_share: 0.2      # the share of hexes that counts as the centre, for `control`

# A membership says how much a player is like a persona.
# Memberships are raised to this power before they mix the personas' scores. Real play is seldom more than
# two thirds one persona, so at 1 opposite players may get the same map: one that is hard for both.
focus: 6

memory: 0.8             # after each game, the weight of the earlier ones is multiplied by this
window_width: 0.2       # the window is the range of difficulty that is offered; it starts at the easiest
window_step: 0.3        # after a game it moves by this × (0.5 − felt difficulty)
felt_per_dip: 0.06      # felt difficulty: this for each dip in the player's share of the board,
felt_per_depth: 1.2     # and this × the share of their land that the dip cost
felt_in_a_win: 0.45     # but at most this in a win, so that whoever keeps winning moves up
felt_in_a_rout: 0.15    # a win that felt no harder than this brings the next row of rivals at once

aim_step: 0.15          # advice asks for a change of at most this much in a style
shared_maps: 0.05       # for several people, the share of the seatings that is considered: those nearest their windows
