kind: rules
game: flags
about: You can score only while your own flag is at home, so you must hunt the thief.
needs_own_flag: true
