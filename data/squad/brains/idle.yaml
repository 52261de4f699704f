kind: fsm
game: squad
about: A simulated player who only stands there, and calls for help when down.
traits: {role: player}
initial: standing
states:
  standing:
    transitions:
      - {to: fallen, when: down}
  fallen:
    do: call_help
    transitions:
      - {to: standing, when: not down}
