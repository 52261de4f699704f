kind: exercise
game: tanks
number: 1
goal: Outwit a perfect gunner with a state machine that cannot see its shells.
answer: fsm
senses: [distance, visible]
skills: [chase, circle, stop, aim, lead, fire]
rules: rules.yaml
checks:
  - {title: Approach and fight, function: approach_and_fight, points: 2, cases: 2, required: false}
  - {title: No dithering, function: no_dithering, points: 1, cases: 1, required: false}
  - {title: A rhythm, function: rhythm, points: 2, cases: 2, required: false}
  - {title: A way out of every state, function: leaving, points: 1, cases: 1, required: false}
trials:
  - title: The gunner
    rival: gunner.yaml
    map: open
    rounds: 200
    marks:
      - figure: win_rate
        label: rounds won
        must_be: at least
        bound: 0.9
        points: 2
        share: true
        advice: A tank that stands still is hit every time. Fight from further off, and keep moving.
      - figure: damage_taken
        label: damage taken
        must_be: at most
        bound: 120
        points: 4
        advice: >-
          The gunner hits whatever holds its speed and its curve. Change speed while its shell is in the air:
          two states can take turns, by `time_in_state`.
