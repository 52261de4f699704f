kind: bt
game: evacuation
about: Leaves with its neighbours in a wedge, unless fear breaks the group up.

tree:
  reactive_fallback:
    - reactive_sequence: [{if: not alarm}, work]
    - reactive_sequence: [{if: afraid and not outside}, nearest_exit, hurry]
    - reactive_sequence: [nearest_exit, wedge]      # or line, square, diamond, circle, vee
