kind: fsm
game: squad
about: An enemy who knows no fear. It walks straight at you, sprays, and clubs.
traits: {role: enemy}
initial: advance
states:
  advance:
    do: [charge, shoot]
    transitions:
      - {to: club, when: enemy_visible and enemy_distance < 4}
  club:
    do: [charge, strike]
    transitions:
      - {to: advance, when: not enemy_visible or enemy_distance > 5}
