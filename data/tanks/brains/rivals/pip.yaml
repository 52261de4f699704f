kind: bt
game: tanks
tree:
  reactive_sequence:
    - set: {team.pip_is_near: distance < 21}
    - reactive_fallback:
        - sequence: [{if: team.pip_is_near and team.pop_is_near}, stop]       # "After you!"
        - sequence: [{if: visible}, lead, fire]
        - aim
