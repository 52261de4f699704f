kind: fsm
game: hexwar
about: A small machine to start from. It buys a soldier, finds it work, and promotes it if there is none.
initial: save
any:                                  # the first that holds is taken, whatever the state
  - {to: attack, when: can_attack}
  - {to: expand, when: can_expand}
  - {to: clear, when: can_clear}
  - {to: promote, when: can_upgrade and balance >= upgrade_upkeep}
  - {to: recruit, when: can_recruit and balance >= 2 and not ready}
  - {to: save, when: true}
states:
  save: {do: [save]}
  recruit: {do: [recruit]}
  promote: {do: [upgrade]}
  attack: {do: [attack]}
  expand: {do: [expand]}
  clear: {do: [clear]}
