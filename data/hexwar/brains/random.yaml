kind: random
game: hexwar
about: Tries any skill at random, and leaves a region as soon as one does not work.
