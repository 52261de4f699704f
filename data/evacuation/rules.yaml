kind: rules
game: evacuation
# Metres, seconds, kilograms and newtons. A file with only the keys that you want to change works with --rules.
people:
  mass: 80
  radius: 0.2
  radius_spread: 0.02       # either way
  speed: 1.34               # the mean desired speed, unless the map gives one
  speed_spread: 0.15        # its standard deviation
  reaction: {least: 1, most: 8}     # from the alarm to noticing it, unless the map gives one
  stroll: 0.8               # each of these multiplies the speed: before the alarm,
  hurry: 1.4                # with the skill `hurry`, or at the height of fear,
  run: 2.2                  # and with the skill `push`

forces:
  relaxation: 0.5           # τ: how long it takes to reach the desired velocity
  repulsion: 500            # A: between two people who just touch
  repulsion_range: 0.08     # B: the gap over which that falls to 37%
  from_behind: 0.85         # the share of it that is felt from somebody behind
  body_force: 120000        # for each metre that two bodies overlap
  friction: 240000          # likewise, and for each m/s that they slide past each other
  hurts_above: 2000         # whoever is squeezed harder than this, from all sides together, is hurt
  wall_repulsion: 100
  wall_range: 0.05
  standstill: 0.03          # the gap that is kept even at rest
  shuffle: 0.33             # the least speed that anybody in a queue wants
  sidestep: 0.5             # how sharply they turn to pass somebody slower
  patience: 3               # stuck for this long, they try other directions

manners:                    # what the adjustment stage tunes
  speed: 1                  # multiplies everybody's speed once they have noticed the alarm
  cohesion: 1               # the speed towards its slot, for each metre that it is out of place
  separation: 1             # multiplies `repulsion`
  following: 0.42           # the seconds that they keep behind the person ahead

adjustment:                 # how far it may go with each
  speed: {least: 0.8, most: 1.25}
  cohesion: {least: 0.3, most: 2.5}
  separation: {least: 0.3, most: 2.5}
  following: {least: 0.3, most: 1}
  crowding: 5               # the seconds that it would give to cut the peak density by one person/m²

groups:
  size: 9                   # at most
  spacing: 0.8              # between slots
  within: 4                 # of a member, to join

day:                        # how long people spend
  at_desk: {least: 20, most: 90}
  away: {least: 6, most: 16}
  meeting: {least: 40, most: 70}
  between_meetings: {least: 8, most: 25}

fire:
  spread: 0.15              # m/s along the floor
  smoke: 2                  # metres ahead of the flames. People avoid it, and it alerts them at once.
  detected_after: 3         # then the alarm sounds
  frightens_within: 12
  overcomes_after: 3        # in the flames

fear: {threshold: 0.5, hysteresis: 0.1, rise: 0.8, decay: 0.15, spread: 0.9}
frights:                    # the fear that each calls for
  alarm: 0.15
  trapped: 0.8
  crush: 5                  # people/m², from which it rises to 1 over one more

guidance:                   # how people learn of exits that they do not know
  exit_seen_within: 3       # along the floor
  sign_seen_within: 3       # in a straight line, with no wall between
  warden_heard_within: 4    # likewise

rewards:                    # what `train` teaches each person
  second: -0.1              # inside, once it has noticed the alarm
  second_to_go: -0.1        # that it expects to need by its exit, counting the queue; paid back as that time shrinks
  work: 0.05                # for each second of `work` before that
  hurt: -3
  left_inside: -6

give_up_after: 60           # the run ends once nobody has come nearer to an exit for this long,
linger: 40                  # or this long after the last is out, if some have yet to settle in the safe zone,
time_limit: 3600            # or this long after the alarm
