kind: rules
game: evacuation
about: The alarm alone frightens people, and a fire spreads twice as fast.
frights: {alarm: 0.7}
fire: {spread: 0.3}
