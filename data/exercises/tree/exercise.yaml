kind: exercise
game: tanks
number: 2
goal: Win outnumbered, with a behaviour tree that knows what matters most.
answer: bt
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
        share: true
        advice: >-
          Orbiters lead their shots, so circling is not enough. Hold fire until the shot is good, and let dodging and
          repairs come before circling.
