kind: map
game: squad
about: A frozen outpost among firs. Nobody sees far, so fights start close and partners lose each other.
look: glacier
tiles: |
  %%...%....x.....%...%%
  %..+...%.....%....a..%
  ...%..o...%....o.%....
  .%....%%.....%......%.
  ....%....##.##..%%....
  ..o....%.#1..#.....o..
  x...%......+....%....x
  ..%....o.#..2#.%...%..
  ....%%...##.##...o....
  .%......%.....%%....%.
  ....%.o....%......%...
  %..a....%.....o%..+..%
  %%...%.....x.....%..%%
