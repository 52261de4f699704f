kind: bt
game: hexwar
about: The rival in the lesson. It keeps still for two turns, and never buys anything.
tree:
  fallback:
    - sequence: [{if: turn > 2}, expand]
    - save
