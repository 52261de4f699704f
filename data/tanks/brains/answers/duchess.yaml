# Stays within 13 m, where Duchess never reaches her branch that fires.
kind: bt
game: tanks
name: answer
tree:
  reactive_sequence:
    - lead
    - force_success: {sequence: [{if: visible and 4 < distance < 15}, fire]}
    - force_success: {sequence: [{if: distance > 7 or not visible}, chase]}
