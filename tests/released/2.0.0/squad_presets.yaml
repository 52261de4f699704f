kind: rules
game: squad
about: A minute on your feet is a feat.
difficulty: {energy: 1.8, speed: 1.3, damage: 2.5, spread: 0.5, reload: 0.65, memory: 3}
enemy_respawn: 2
supply_respawn: 25
cover_respawn: 25
cover_lasts: 5
