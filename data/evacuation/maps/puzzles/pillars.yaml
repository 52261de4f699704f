kind: map
game: evacuation
name: In the way
walkable:
  - [[0, 0], [14, 0], [14, 14], [0, 14]]
  - [[14, 5.5], [23, 5.5], [23, 8.5], [14, 8.5]]
  - [[-1.4, 6.6], [0, 6.6], [0, 7.4], [-1.4, 7.4]]
  - [[23, 6.2], [24.4, 6.2], [24.4, 7.8], [23, 7.8]]
walls:                                # with three arches
  - [[2.5, 0], [2.5, 0.2]]
  - [[2.5, 1.8], [2.5, 6.2]]
  - [[2.5, 7.8], [2.5, 12.2]]
  - [[2.5, 13.8], [2.5, 14]]
obstacles:
  - [[13, 0.2], [13.8, 0.2], [13.8, 1], [13, 1]]
  - [[13, 13], [13.8, 13], [13.8, 13.8], [13, 13.8]]
exits:
  - {name: west, area: [[-1.4, 6.6], [-0.6, 6.6], [-0.6, 7.4], [-1.4, 7.4]]}
  - {name: east, area: [[23.6, 6.2], [24.4, 6.2], [24.4, 7.8], [23.6, 7.8]]}
people:
  - {count: 110, area: [[3.5, 0], [11, 0], [11, 14], [3.5, 14]], patience: 1, conformity: 0.3}
deadline: 61
puzzle:
  idea: An obstacle that helps
  about: >-
    Most people go through the arches to the narrow west exit. All that you have is three pillars. Can an obstacle
    make a crowd quicker?
  hint: A pillar in an arch closes it. Make the way west so long that people choose the wide exit.
  moral: >-
    An obstacle helps when it turns people towards a wider exit. In this model, a pillar in front of a door does not
    speed it up.
  budget: 3
  prices: {pillar: 1}
  par: {cost: 2, seconds: 54}
  solutions:
    - [{tool: pillar, at: [2.5, 7]}, {tool: pillar, at: [2.5, 1]}]
    - [{tool: pillar, at: [2.5, 7]}, {tool: pillar, at: [2.5, 1]}, {tool: pillar, at: [2.5, 13]}]
