kind: fsm
game: squad
about: A quick, nervous enemy. It darts in, fires a burst, and runs, for cover if there is some.
traits: {role: enemy}
initial: dart
states:
  dart:
    do: [hunt, shoot]
    transitions:
      - {to: restock, when: ammo == 0}
      - {to: pester, when: enemy_visible and enemy_distance < 10}
  pester:
    do: [dodge, shoot]
    transitions:
      - {to: bolt, when: time_in_state > 2 or energy < 50 and time_in_state > 0.8}
  bolt:
    do: escape
    transitions:
      - {to: duck, when: cover_distance < 9 and enemy_distance > 6}
      - {to: dart, when: time_in_state > 1.5}
  duck:
    do: [take_cover, shoot]
    transitions:
      - {to: dart, when: time_in_state > 2.5 or enemy_distance < 4}
  restock:
    do: fetch_ammo
    transitions:
      - {to: dart, when: ammo > 0}
