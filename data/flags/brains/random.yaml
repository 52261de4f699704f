kind: random
game: flags
about: Picks new skills at random twice a second.
hold: 0.5
