kind: rules
game: evacuation
about: Nobody looks ahead, so only repulsion keeps people apart, and a dense crowd hardly slows down.
forces: {repulsion: 2000, from_behind: 1, standstill: 0, shuffle: 1, sidestep: 0}
manners: {following: 0.1}
