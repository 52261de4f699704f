kind: search
game: hexwar
about: Plans its turn in several ways, and takes the one that leaves the rival the weakest reply.
method: alphabeta
budget: 8000            # simulated moves a turn
breadth: 24             # moves tried in each position
depth: 3                # its own turn, the reply, and its next turn

# Each player in the tree chooses among these turns. Each changes some weights of `judgement` in rules.yaml.
candidates:
  usual: {}
  cautious: {exposed: -0.7, necks: -0.7, at_stake: -0.08}
  bold: {exposed: -0.05, necks: -0.05, land: 2}
  strong: {army: 0.55, upkeep: -0.5}
  thrifty: {coins: 0.5, upkeep: -1.3}
