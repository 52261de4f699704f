kind: bt
game: squad
# A simulated player who never fights, but often calls for help.
traits: {role: player}
tree:
  reactive_fallback:
    - sequence: [{if: down or enemy_known}, fetch_energy, call_help]
    - fetch_energy
