kind: utility
game: evacuation
about: Weighs the time that another exit would save against its own patience, and hurries where there is room.
inertia: 0.5

options:
  work: {do: [work], when: not alarm}
  leave: {do: [nearest_exit], weight: 0.3}
  divert:
    do: [quickest_exit]
    considerations:
      - {input: time_saved, from: 0, to: 8, curve: smoothstep}
      - {input: character, from: 0.6, to: 0.2}        # if everybody turned, the queue would only move

  walk: {group: pace, weight: 0.3}
  hurry:
    group: pace
    do: [hurry]
    when: alarm and not outside
    considerations:
      - {input: density, from: 2.5, to: 1}
