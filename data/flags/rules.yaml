kind: rules
game: flags
# Metres, seconds and degrees. A file with only the keys that you want to change works with --rules.
round_seconds: 150      # then the team with more captures wins
captures_to_win: 3
first_to: 1             # rounds to win, in a window

needs_own_flag: false   # if true, a team can capture only while its own flag is at home
base_radius: 7
base_repair: 25         # health a second, for a tank in its own base that carries no flag
flag_reach: 2.2         # from a tank's centre
flag_return: 12         # a dropped flag goes home by itself after this long
carrier_speed: 10
respawn: 4

# The rest are as in data/tanks/rules.yaml.
health: 100
radius: 1.2
speed: 12
reverse_speed: 8
acceleration: 12
turn_rate: 180
turret_rate: 180

reload: 1.1
shell_speed: 27
max_range: 40
damage: 28
splash: 5
push: 5
push_fade: 4

kit_health: 30
kit_respawn: 25

rewards:                # what `train --against` teaches
  win: 1
  loss: -1
  capture: 1            # for each tank of the team
  enemy_capture: -1
  pickup: 0.3           # for the tank that does it
  recovery: 0.3
  damage_dealt: 0.002   # for each point
  damage_taken: -0.001
  shot: 0
  second: 0
