kind: rules
game: tanks
# Metres, seconds and degrees. A file with only the keys that you want to change works with --rules.
round_seconds: 60
first_to: 5             # rounds to win, in a window

health: 100
radius: 1.2
speed: 12
reverse_speed: 8
acceleration: 12
turn_rate: 180
turret_rate: 180        # the turret keeps its direction while the hull turns

reload: 1.1
shell_speed: 27
max_range: 40
damage: 28              # of a direct hit
splash: 5               # damage and push fade, quickly at first, to nothing this far from a tank's centre
push: 5                 # metres a second
push_fade: 4            # the share of a push that is lost each second

kit_health: 30
kit_respawn: 25

rewards:                # what `train --against` teaches
  win: 1
  loss: -1
  damage_dealt: 0.01    # for each point
  damage_taken: -0.008
  shot: -0.005
  second: -0.012
