kind: exercise
game: tanks
number: 3
goal: Catch three runners among the crates, with steering forces and no path finding.
answer: python
rules: rules.yaml
checks:
  - {title: Seek, function: seek, points: 1}
  - {title: Arrive, function: arrive, points: 2}
  - {title: Pursue, function: pursue, points: 2}
  - {title: Separation, function: separation, points: 2}
  - {title: Blending the forces, function: blend, points: 1}
trials:
  - title: The chase
    rival: runner.yaml+runner.yaml+runner.yaml
    map: orchard.yaml
    rounds: 30
    marks:
      - figure: win_rate
        label: rounds won
        must_be: at least
        bound: 0.7
        points: 2
        share: true
        advice: >-
          It does not catch them all. Pass questions 1 to 5 first, and then watch it. If it sticks to the crates, the
          orange force of `separation` is missing or too weak.
      - figure: seconds_alive
        label: seconds
        must_be: at most
        bound: 25
        points: 2
        advice: >-
          It catches them, but slowly. It must swerve before it touches a crate, and keep its speed until it is near
          a runner. If you changed the numbers at the top of the file, try the starter's again.
