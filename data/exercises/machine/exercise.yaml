kind: exercise
game: tanks
number: 1
goal: Outwit a perfect gunner with a state machine that cannot see its shells.
answer: fsm
senses: [distance, visible]
skills: [chase, circle, stop, aim, lead, fire]
rules: rules.yaml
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
        share: true
        advice: A tank that stands still is hit every time. Fight from further off, and keep moving.
      - figure: damage_taken
        label: damage taken
        must_be: at most
        bound: 120
        advice: >-
          The gunner hits whatever holds its speed and its curve. Change speed while its shell is in the air:
          two states can take turns, by `time_in_state`.
