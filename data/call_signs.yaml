# What the window calls a shipped brain while it plays. Lists and the inspector give the file's name too.
# With a list, a game can tell several copies of one brain apart.
tanks:
  dozer: Dozer
  bullseye: Bullseye
  duchess: Duchess
  mole: Mole
  flicker: Flicker
  toad: Toad
  boomer: Boomer
  goldfish: Goldfish
  oracle: Oracle
  miser: Miser
  skulk: Skulk
  salvo: Salvo
  pip: Pip
  pop: Pop
  parrot: Parrot
  monarch: Monarch

hexwar:
  easy: [Pebble, Moss, Clover]
  aggressive: Ember
  defensive: Bastion
  balanced: Compass
  normal: [Falcon, Lynx, Viper]
  hard: [Tempest, Eclipse, Avalanche]
  tutor: Coach

squad:
  emotional: Wren
  forgiving: Dove
  resentful: Magpie
  pessimistic: Raven
  timid: Finch
  stoic: Heron
  fsm: Cog
  bt: Twig

evacuation: {}
