kind: rules
game: tanks
about: Two hits to kill, quick shells and short rounds.
round_seconds: 30
damage: 55
shell_speed: 36
