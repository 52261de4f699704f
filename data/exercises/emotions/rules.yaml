kind: rules
game: squad
round_seconds: 40
enemy_respawn: 3
difficulty: {energy: 0.5, damage: 0.5}
