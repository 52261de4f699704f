kind: map
game: hexwar
# The same from both sides, and made so that the turn which looks best at once loses.
hexes:
  - {q: -3, r: 0, owner: 1}
  - {q: -3, r: 1, owner: 0}
  - {q: -3, r: 2, owner: 1, piece: capital, money: 6}
  - {q: -2, r: -1, owner: 1}
  - {q: -2, r: 1, owner: 1}
  - {q: -1, r: -2, owner: 1}
  - {q: -1, r: -1, owner: 1}
  - {q: -1, r: 0, owner: 1, piece: soldier}
  - {q: -1, r: 1, owner: 1}
  - {q: -1, r: 2, owner: 1}
  - {q: 0, r: -2, owner: 0}
  - {q: 0, r: -1, owner: 1}
  - {q: 0, r: 1, owner: 0}
  - {q: 0, r: 2, owner: 1}
  - {q: 1, r: -2, owner: 0}
  - {q: 1, r: -1, owner: 0}
  - {q: 1, r: 0, owner: 0, piece: soldier}
  - {q: 1, r: 1, owner: 0}
  - {q: 1, r: 2, owner: 0}
  - {q: 2, r: -1, owner: 0}
  - {q: 2, r: 1, owner: 0}
  - {q: 3, r: -2, owner: 0, piece: capital, money: 6}
  - {q: 3, r: -1, owner: 1}
  - {q: 3, r: 0, owner: 0}
