kind: random
game: evacuation
about: Each person picks new skills at random every two seconds.
hold: 2
