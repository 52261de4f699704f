kind: exercise
game: squad
number: 9
goal: Give an ally feelings about its partner that are fair, and make it act on them.
answer: bt
rules: rules.yaml
checks:
  - {title: Gladness, function: gladness, points: 2, cases: 1}
  - {title: Blame, function: blame, points: 2, cases: 1}
  - {title: Neglect, function: neglect, points: 2, cases: 1}
  - {title: Making amends, function: amends, points: 1, cases: 1}
  - {title: Acting on a feeling, function: acting, points: 2, cases: 1}
trials:
  - title: A loyal partner
    partner: loyal
    rival: gunner
    map: courtyard
    rounds: 20
    marks:
      - figure: contento_share
        label: time in contento
        must_be: at least
        bound: 0.15
        points: 2
        share: true
        advice: >-
          It is seldom glad beside a good partner. Let a kill count for more, or let an answered call help `do_well` too.
  - title: A newcomer
    partner: newcomer
    rival: gunner
    map: courtyard
    rounds: 20
    marks:
      - figure: desprecio_share
        label: time in desprecio
        must_be: at most
        bound: 0.3
        share: true
        advice: >-
          It despises a partner who is only clumsy. Count an accident for less, and wait longer before you call it neglect.
  - title: A shirker
    partner: shirker.yaml
    rival: gunner
    map: courtyard
    rounds: 20
    marks:
      - figure: desprecio_share
        label: time in desprecio
        must_be: at least
        bound: 0.1
        points: 2
        share: true
        advice: This partner never hits an enemy, and the ally does not mind. Make question 3 pass first.
