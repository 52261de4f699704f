kind: random
game: squad
about: An ally that picks new skills at random twice a second.
traits: {role: ally}
hold: 0.5
