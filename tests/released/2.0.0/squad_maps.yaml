kind: map
game: squad
about: A run of about ten minutes. Seven waves of robots, three weapons, an upgrade after each wave, and then the overseer.
mode: run
tiles: |
  x.....%...x....%.....x
  ..+................a..
  .....==..a..+..==.....
  ..o..=..........=..o..
  ........#.1.o#........
  ........#o.2.#........
  ..o..=..........=..o..
  .....==..+..a..==.....
  ..a................+..
  x.....%....x...%.....x
