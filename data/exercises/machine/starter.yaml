# The lesson:   mindfield exercise machine
# Mark it:      mindfield exercise machine THIS_FILE
# One question: mindfield exercise machine THIS_FILE --question 1
# Watch it:     mindfield exercise machine THIS_FILE --watch 1
kind: fsm
game: tanks

# Senses: distance, visible, time_in_state.
# Skills: chase, circle or stop for the tracks; aim or lead for the turret; fire.
initial: approach
states:
  approach:
    do: [chase, aim]
    transitions:                      # the first that holds is taken
      - {to: attack, when: visible and distance < 12}
  attack:
    do: [stop, aim, fire]
    transitions:
      - {to: approach, when: not visible or distance > 14}
