kind: rules
game: squad
about: Tougher enemies that aim well and come back sooner.
difficulty: {energy: 1.15, speed: 1.1, damage: 1.25, spread: 0.7, reload: 0.85, memory: 1.5}
enemy_respawn: 5
supply_respawn: 18
cover_respawn: 20
cover_lasts: 8
