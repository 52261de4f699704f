kind: rules
game: tanks
first_to: 1
round_seconds: 90
health: 190             # seven direct hits, which leaves time to read a rival
shell_speed: 22
