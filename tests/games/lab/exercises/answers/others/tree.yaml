# The gun and the tracks are subtrees of a parallel node, and guards take the place of sequences.
kind: bt
game: tanks
tree:
  parallel: [{subtree: tracks}, {subtree: gun}]
subtrees:
  gun:
    sequence:
      - lead
      - fallback: [{if: not lead_clear or lead_error > 6 or lead_distance > 38 or lead_distance < 3}, fire]
  tracks:
    reactive_fallback:
      - guard: {if: incoming < 0.9, do: dodge}
      - guard: {if: health <= 75 and kit_distance <= 45, do: fetch_kit}
      - guard: {if: distance > 20, do: stop}
      - circle
