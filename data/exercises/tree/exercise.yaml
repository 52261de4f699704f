kind: exercise
game: tanks
number: 2
goal: Win outnumbered, with a behaviour tree that knows what matters most.
answer: bt
checks:
  - {title: Take the good shots, function: good_shots, points: 2, cases: 2, required: false}
  - {title: Hold the bad shots, function: bad_shots, points: 1, cases: 2, required: false}
  - {title: Dodging comes first, function: dodging, points: 2, cases: 2, required: false}
  - {title: Repairs come next, function: repairs, points: 1, cases: 2, required: false}
trials:
  - title: Three classics
    rival: classic+classic+classic
    map: depot
    rounds: 500
    marks:
      - figure: win_rate
        label: rounds won
        must_be: at least
        bound: 0.65
        points: 2
        share: true
        advice: >-
          Give the gun a branch of its own, so that the tank shoots whatever the tracks are doing. Then stop driving
          into the pack: they come to you, and they shoot at where you are, not at where you will be.
  - title: Two orbiters
    rival: orbiter+orbiter
    map: depot
    rounds: 500
    marks:
      - figure: win_rate
        label: rounds won
        must_be: at least
        bound: 0.65
        points: 2
        share: true
        advice: >-
          Orbiters lead their shots, so circling is not enough. Hold fire until the shot is good, and let dodging and
          repairs come before circling.
  - title: Two snipers
    rival: sniper.yaml+sniper.yaml
    map: open
    rounds: 400
    marks:
      - figure: win_rate
        label: rounds won
        must_be: at least
        bound: 0.2
        points: 2
        share: true
        advice: >-
          There is no cover here, and snipers hit whatever holds its course. Put `dodge` above every other branch for
          the tracks, and begin it early: as soon as `incoming_damage` is more than a little.
