kind: bt
game: squad
about: A pack hunter. One finds you and howls; the pack rings you, and rushes in as one.
traits: {role: enemy}
# Entries that start with `team.` are on the board that its pack shares.
tree:
  reactive_fallback:
    - subtree: give_up
    - subtree: hunt
    - sequence: [{if: clock < team.hunt_until}, join_partner]     # a mate has found someone
    - patrol
subtrees:
  give_up:
    sequence:
      - set: {leaving: home_distance > 90 or leaving and home_distance > 20}
      - if: leaving
      - go_home
      - strike
  hunt:
    sequence:
      - if: enemy_known
      - force_success:
          sequence: [{if: clock >= team.hunt_until}, call_help, {set: {team.rush_at: clock + 2}}]
      - set: {team.hunt_until: clock + 3}
      - strike
      - fallback:
          - sequence: [{if: clock < team.rush_at}, circle]
          - sequence: [{if: clock < team.rush_at + 3}, charge]
          - set: {team.rush_at: clock + 1.5}                      # break off, and gather again
