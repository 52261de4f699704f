kind: bt
game: tanks
tree:
  fallback:
    - sequence:
        - if: visible and distance < 30
        - force_success: {timeout: {seconds: 7, do: {repeat: {subtree: shoot}}}}
        - wait: 5                     # the barrel cools
    - sequence: [chase, lead]
subtrees:
  shoot:
    sequence:
      - lead
      - fire
      - fallback:
          - sequence: [{if: incoming_damage > 1}, dodge]
          - sequence: [{if: distance < 16}, retreat]
          - stop
