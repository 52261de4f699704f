kind: exercise
game: tanks
number: 6
goal: Write a planner that finds the cheapest actions for a goal, and let it fight a duel.
answer: python
checks:
  - {title: Which actions are possible, function: possible_actions, points: 1, cases: 1}
  - {title: The state after an action, function: state_after, points: 1, cases: 2}
  - {title: A plan that works, function: working_plan, points: 3, cases: 6}
  - {title: The cheapest plan, function: cheapest_plan, points: 3, cases: 6}
  - {title: No plan and nothing to do, function: no_plan, points: 2, cases: 6}
trials:
  - title: The duel
    rival: classic
    map: depot
    rounds: 20
    marks:
      - figure: win_rate
        label: rounds won
        must_be: at least
        bound: 0.55
        points: 3
        share: true
        advice: >-
          Watch the plan under the tank. "Shoot wildly" is the shortest plan, but it costs 20, so a planner that finds
          the cheapest plan never uses it.
