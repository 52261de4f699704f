kind: rules
game: squad
# Units are metres, seconds and degrees. A file for --rules needs only the keys that you want to change.
round_seconds: 180      # only without a person in the match; surviving this long is a win

difficulty:             # each multiplies that number of every enemy and creature
  energy: 1
  speed: 1
  damage: 1
  spread: 1             # more is less accurate
  reload: 1             # more is a slower rate of fire
  memory: 1
escalation: 0.2         # the enemies' damage grows by this share each minute

enemy_respawn: 8
supply_respawn: 11
cover_respawn: 15
cover_lasts: 10         # while somebody stands in it
cover_protection: 0.6   # the share of damage that it stops
cover_radius: 1.6

energy_pack: 30
ammo_pack: 0.6          # as a share of a full load
partner_ammo: 0.25      # what the partner gets of the same pack
reach: 2.6              # for picking up and reviving

acceleration: 70
slip: 0                 # a soldier who walks into a lone obstacle slides round it at this share of its speed
crawl_speed: 1.2
revive_seconds: 1
revive_energy: 0.5      # as a share of full energy

strike_reach: 1.4       # from one body's edge to the other's
strike_reload: 0.7
strike_push: 16         # metres a second
bullet_push: 2

call_seconds: 6         # how long the signal lasts
call_pause: 3           # before it can be given again
cheer_seconds: 1.2

field_of_view: 140
shots_carry: 24         # how far they are heard
steps_carry: 5
target_loyalty: 3       # how much nearer another opponent must be to become the target
danger_range: 18        # an opponent adds 1 to `danger` at no distance, and 0 at this one
weak_below: 35          # per cent of energy
short_of_ammo: 0.2      # as a share of a full load
near_fight: 14          # an enemy downed this close to the partner counts in `partner_kills_nearby`

call_below: 90          # per cent of energy; below it, a friend who is alone and being hit `needs_help`,
call_threat: 35         # if its attackers have more energy than this between them
call_lapses: 3          # after this long with no attacker
call_rest: 12           # after one call has ended, before it `needs_help` again
near: 7                 # a helper who comes this near has answered a call
answer_seconds: 6       # the time to answer. It stops while the helper is pinned down, which means
pinned_seconds: 1.5     # hit this lately, or hit their own attacker,
pinned_within: 5        # or attacked from this near

rewards:                # what `train --against` teaches
  win: 0
  loss: -6              # the score is mostly a matter of lasting long
  kill: 0.5
  partner_kill: 0.3
  hit: 0.1              # on an opponent
  fall: -2
  partner_fall: -1
  revival: 1
  energy: 0.02          # for each point gained; a point lost costs as much
  partner_energy: 0.01
  ammo: 0.02            # likewise, for each shot

habits:                 # how the skills do their work
  hunt_to: 0.6          # the share of its range at which a hunter stops
  join_to: 4
  search_seconds: 6     # before a searcher picks another place to look
  dodge_seconds: 0.6
  escape_room: 9        # how far ahead a fleeing soldier looks for walls
  shun_weight: 2        # the weight of avoiding a despised partner; going its own way weighs 1
  circle_at: 9
  follow_to: 5          # how near the ally keeps on an expedition
  patrol_radius: 18
  stroll: 0.35          # the share of its top speed at which it patrols,
  trot: 0.6             # and goes home
  drift: 0.75           # the share of the time that a prowler follows the player's scent,
  scent_from: 14        # if the player is further away than this,
  scent_to: 75          # and this near to its home
  wild_aim: 15          # how far `shoot_wildly` aims off, to either side

expedition:
  seconds: 900          # without a person, a mission that takes longer is lost
  objective_points: 25  # a creature is worth 1
  time_points: 0.2      # for each second that is left when the mission is won
  escalation: 0         # outdoors, these three replace the rules of the same names above
  shots_carry: 50
  slip: 0.9
  grass_sight: 6        # from how near someone in tall grass is seen, unless they fight
  supply_range: 60      # supplies and cover further off are not worth the walk
  straggles: 14         # an ally this far behind, with no enemy in mind,
  catch_up: 1.3         # runs this many times as fast
  thinks_within: 50     # creatures further from the friends think twice a second,
  wakes_within: 100     # and further still they sleep
  ambush_seconds: 14    # wolves attack when the player reaches the camp, or after this long
  hold_seconds: 30      # for a beacon or the cabin
  wave_seconds: 8       # between the bands that attack a place that is being held,
  chase_seconds: 20     # and between those that hunt whoever carries the egg
  egg_pace: 0.85        # each of these three multiplies the speed of a player who carries it
  boots_pace: 1.12
  relic_pace: 0.96
  relic_points: 15      # for each one that is carried when the mission is won
  heavy_damage: 1.25    # multiplies the player's damage
  kit_energy: 50        # what a first-aid kit gives
  kit_below: 20         # per cent of energy, below which the player uses one,
  give_kit_below: 50    # and below which the ally accepts one
  land:
    steepest: 0.8       # metres up for each one along; steeper ground is cliff
    ridges: 5           # the height of the small ridges that block sight
    snow_line: 62
    tall_grass: 0.36    # more makes the meadows wider
    props: {valley: 0.03, woodland: 0.04, forest: 0.15, heights: 0.02}    # the share of cells with a tree or boulder
    pace: {tall_grass: 0.85, moss: 0.92, snow: 0.65, shallows: 0.5}       # as a share of top speed

run:
  seconds: 1200         # without a person, a run that takes longer is lost
  wave_points: 25       # a robot is worth 1
  time_points: 0.2      # for each second that is left when the run is won
  # `at_once` robots are in play, and `gap` seconds pass for each that comes, until the director decides otherwise.
  # `strength` multiplies their energy and damage. The overseer comes with the last wave.
  # A `shape` is group (one gate), ring (a gate each), pincer (two gates), column (one by one) or screen (snipers last).
  waves:
    - {at_once: 3, gap: 3.6, strength: 0.8, scout: 8, gunner: 4}
    - {at_once: 4, gap: 3.4, strength: 0.9, scout: 10, brute: 6, gunner: 3}
    - {at_once: 5, gap: 3.4, strength: 1, sniper: 8, gunner: 8, scout: 7}
    - {at_once: 7, gap: 2.2, strength: 1.1, shape: ring, scout: 28, brute: 5, gunner: 4}
    - {at_once: 6, gap: 3.2, strength: 1.1, shape: pincer, gunner: 15, sniper: 4, scout: 8}
    - {at_once: 6, gap: 3.2, strength: 1.15, shape: column, brute: 13, scout: 11, sniper: 4}
    - {at_once: 7, gap: 2.6, strength: 1.15, shape: screen, sniper: 11, gunner: 10, brute: 8, scout: 10}
    - {at_once: 2, gap: 9, strength: 0.9, scout: 12, gunner: 5, brute: 3}
  ready_seconds: 3      # for which a wave is announced
  cleared_seconds: 2
  choice_seconds: 30    # after which the player gets the first upgrade on offer
  cleared_energy: 0.5   # the share that each friend gets back after a wave
  warning_seconds: 1.2  # for which a gate glows before a robot comes
  column_seconds: 1.1   # between the robots of a column
  screen_seconds: 2.5   # by which snipers follow their screen
  wreck_seconds: 3
  hint_seconds: 3       # for which a robot that knows of nobody is told where a friend is
  gate_room: 14         # no robot comes through a gate this near to a friend
  summons: 2            # robots that come at once when the overseer calls
  kill_ammo: 6          # what the player gets for each robot
  refill_seconds: 0.35  # the player's rifle regains a shot this often,
  refill_to: 10         # until it has this many
  switch_seconds: 0.15
  explosion_radius: 6
  joint_charge_seconds: 30      # of contento
  joint_seconds: 5
  joint_reach: 8        # to either side of the line between the friends
  joint_damage: 70      # a second, to each robot
  joint_regain: 6       # energy a second, for each friend
  # These are for a brain that does not decide for itself.
  shotgun_within: 7
  railgun_beyond: 15
  upgrade_waits: 4
  joint_waits: 5
  joint_worth: 2        # robots that the joint move must reach
  weapons:              # `ammo` is for one shot, and `recoil` is in metres a second
    rifle: {from_wave: 1, ammo: 1, damage: 11, spread: 3.5, reload: 0.18, bullet_speed: 50, range: 24}
    shotgun: {from_wave: 2, ammo: 3, damage: 9, pellets: 8, spread: 13, reload: 0.7, bullet_speed: 55, range: 12, recoil: 5}
    railgun: {from_wave: 3, ammo: 4, damage: 62, reload: 1.25, range: 60, recoil: 7}
  upgrades:             # a number under 1 is a share of the usual amount
    {fast_rifle: 0.35, heavy_shotgun: 0.4, fast_railgun: 0.45, explosions: 35,
     armour: 0.35, speed: 0.15, ammo_drops: 5, repair: 4,
     ally_damage: 0.4, ally_armour: 0.5, long_joint_move: 0.5, closeness: 2}
  director:
    stress_per_harm: 1.3        # when a friend loses all its energy
    stress_fades: 0.04          # a second
    peak_stress: 0.6
    calm_stress: 0.3
    peak_seconds: 3
    relax_seconds: 8            # at most, once no robot is in play
    empty_haste: 3              # the wait for the next robots passes this much faster while none is in play
    low: 0.35                   # the team is low on energy or ammunition under this share,
    high: 0.85                  # and hardly hurt over this one
    changes: {contento: 1, desprecio: -1, fear: -1, unhurt: 1, low_energy: -1, low_ammo: -1}
  overseer:
    {energy: 2800, ammo: 1000, radius: 1.4, speed: 5.4, turn_rate: 90, sight: 60, memory: 15, damage: 3,
     pellets: 7, spread: 32, reload: 0.9, windup: 0.6, bullet_speed: 18, range: 32, strike_damage: 10,
     shield: 0.75}      # the share of the damage from in front that it stops

bodies:
  friend:
    energy: 100
    ammo: 80
    radius: 0.95
    speed: 8
    turn_rate: 1800
    sight: 22
    memory: 5           # how long it remembers an opponent that it has lost
    damage: 11          # for each pellet
    pellets: 1
    spread: 4           # to either side
    reload: 0.22
    windup: 0           # how long it must take aim before each shot
    bullet_speed: 46
    range: 24
    strike_damage: 30
  brute:
    {energy: 150, ammo: 12, radius: 1.3, speed: 5.2, turn_rate: 200, sight: 18, memory: 9, damage: 3,
     pellets: 5, spread: 18, reload: 1.7, windup: 0, bullet_speed: 20, range: 12, strike_damage: 16}
  gunner:
    {energy: 90, ammo: 45, radius: 1, speed: 5.6, turn_rate: 260, sight: 21, memory: 6, damage: 5,
     pellets: 1, spread: 8, reload: 0.42, windup: 0, bullet_speed: 22, range: 22, strike_damage: 10}
  sniper:
    {energy: 60, ammo: 10, radius: 0.9, speed: 5, turn_rate: 160, sight: 30, memory: 8, damage: 18,
     pellets: 1, spread: 1.5, reload: 2, windup: 0.9, bullet_speed: 48, range: 34, strike_damage: 8}
  scout:
    {energy: 45, ammo: 30, radius: 0.75, speed: 8.6, turn_rate: 420, sight: 20, memory: 4, damage: 3,
     pellets: 1, spread: 10, reload: 0.35, windup: 0, bullet_speed: 24, range: 14, strike_damage: 6}
  # The expedition's creatures. Wolves and boars never use their guns, unless you give them a brain that does.
  wolf:
    {energy: 40, ammo: 1, radius: 0.8, speed: 9.6, turn_rate: 600, sight: 24, memory: 7, damage: 0,
     pellets: 1, spread: 0, reload: 1, windup: 0, bullet_speed: 20, range: 10, strike_damage: 7}
  boar:
    {energy: 110, ammo: 1, radius: 1.15, speed: 10.5, turn_rate: 240, sight: 17, memory: 8, damage: 0,
     pellets: 1, spread: 0, reload: 1, windup: 0, bullet_speed: 20, range: 10, strike_damage: 18}
  spitter:
    {energy: 80, ammo: 1000, radius: 0.85, speed: 8.4, turn_rate: 400, sight: 26, memory: 6, damage: 10,
     pellets: 1, spread: 4, reload: 0.9, windup: 0.4, bullet_speed: 24, range: 23, strike_damage: 4,
     heals: 5}          # energy a second, while it knows of no opponent
  warden:
    {energy: 1300, ammo: 1000, radius: 1.4, speed: 7, turn_rate: 200, sight: 36, memory: 15, damage: 8,
     pellets: 7, spread: 36, reload: 1, windup: 0.7, bullet_speed: 19, range: 30, strike_damage: 24}
