# Looks out, fires once, and hides before Goldfish has noticed.
kind: fsm
game: tanks
name: answer
initial: peek
states:
  peek:
    do: [chase, aim]
    transitions:
      - {to: hide, when: visible and reloaded and distance < 30, do: [fire]}
  hide:
    do: [take_cover, aim]
    transitions:
      - {to: peek, when: not visible and speed < 3}
      - {stay: true, when: visible, do: [fire]}
