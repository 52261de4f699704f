# The lesson:   mindfield exercise tree
# Mark it:      mindfield exercise tree THIS_FILE
# One question: mindfield exercise tree THIS_FILE --question 1
# Watch it:     mindfield exercise tree THIS_FILE --watch 1      (or 2, or 3)
kind: bt
game: tanks

# `mindfield list tanks` explains every sense and skill.
tree:
  reactive_fallback:                  # the first branch that succeeds is the only one that acts
    - sequence: [{if: visible and distance < 17}, stop, aim, fire]
    - sequence: [{if: health < 30}, fetch_kit]
    - chase
