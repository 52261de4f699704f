kind: rules
game: squad
about: Slow, forgetful enemies with poor aim, and plenty to pick up.
difficulty: {energy: 0.8, speed: 0.85, damage: 0.6, spread: 1.5, reload: 1.3, memory: 0.6}
enemy_respawn: 10
supply_respawn: 8
cover_respawn: 10
cover_lasts: 16
