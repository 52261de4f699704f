# Drives to the kit, which is near both twins, so that each waits for the other.
kind: fsm
game: tanks
name: answer
initial: go_between
states:
  go_between:
    do: [fetch_kit, aim]
    transitions:
      - {to: attack, when: kit_distance < 7 or kit_distance == 99}
  attack:
    do: [aim, fire]
