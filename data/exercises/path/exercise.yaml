kind: exercise
game: tanks
number: 4
goal: Find the quickest way across three yards, for a tank that turns slowly.
answer: python
rules: rules.yaml
checks:
  - {title: A way to the goal, function: any_path, points: 1, cases: 5, required: false}
  - {title: Turns take time, function: few_turns, points: 2, cases: 1, required: false}
  - {title: Always the quickest, function: quickest_path, points: 3, cases: 2, required: false}
  - {title: Fewer tiles than Dijkstra, function: few_tiles, points: 2, cases: 3, required: false}
trials:
  - title: Walls
    rival: idle
    map: walls.yaml
    rounds: 20
    marks:
      - &arrives
        figure: win_rate
        label: targets destroyed
        must_be: at least
        bound: 0.8
        share: true
        advice: >-
          It does not always get there. Keep a frontier of tiles still to try, so that a dead end costs nothing, and
          note where each was reached from.
      - figure: seconds_alive
        label: seconds
        must_be: at most
        bound: 23
        advice: &turns >-
          It gets there, but late. The shortest path is not the quickest: a tile takes 0.25 s, and a quarter turn
          2 s. Search over (tile, direction), and always go on from the cheapest.
  - title: Crates
    rival: idle
    map: crates.yaml
    rounds: 20
    marks:
      - *arrives
      - {figure: seconds_alive, label: seconds, must_be: at most, bound: 18, advice: *turns}
  - title: Rubble
    rival: idle
    map: rubble.yaml
    rounds: 20
    marks:
      - *arrives
      - {figure: seconds_alive, label: seconds, must_be: at most, bound: 18, advice: *turns}
