kind: map
game: hexwar
about: The island of the lesson. Play it against the tutor to be shown the way.
hexes:
  - {q: 0, r: 1, owner: 0, piece: capital, money: 6}
  - {q: 1, r: 0, owner: 0}
  - {q: 2, r: 0, owner: 0}
  - {q: 1, r: 1, owner: 0, piece: soldier}
  - {q: 2, r: 1, owner: 0}
  - {q: -1, r: 2, owner: 0}
  - {q: 0, r: 2, owner: 0}
  - {q: 1, r: 2, owner: 0, piece: tree}
  - {q: 2, r: 3, owner: 0}
  - {q: 0, r: 4, owner: 0, piece: capital, money: 4}
  - {q: 1, r: 4, owner: 0}
  - {q: 0, r: 5, owner: 0}
  - {q: 3, r: -1, owner: 1}
  - {q: 4, r: -1, owner: 1, piece: knight}
  - {q: 3, r: 0, owner: 1}
  - {q: 3, r: 1, owner: 1}
  - {q: 5, r: 0, owner: 1}
  - {q: 6, r: 0, owner: 1}
  - {q: 4, r: 1, owner: 1, piece: soldier}
  - {q: 5, r: 1, owner: 1}
  - {q: 6, r: 1, owner: 1}
  - {q: 3, r: 2, owner: 1}
  - {q: 4, r: 2, owner: 1}
  - {q: 5, r: 2, owner: 1, piece: capital, money: 2}
  - {q: 3, r: 3, owner: 1}
  - {q: 4, r: 3, owner: 1}
  - {q: 1, r: 3, owner: 1}
