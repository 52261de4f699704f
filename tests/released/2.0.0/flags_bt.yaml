# A behaviour tree for capture the flag. Every tank of your team runs its own copy.
#   A fallback tries its children in order until one succeeds.
#   A sequence runs its children in order until one fails.
#   `if` succeeds or fails. A skill switches itself on for this tick, and succeeds.
kind: bt
game: flags
about: My first team.

tree:
  reactive_sequence:
    - aim
    - force_success:                           # holding fire is no reason to stop driving
        sequence: [{if: visible and distance < 20}, fire]
    - reactive_fallback:
        - sequence: [{if: carrying}, go_home]
        - sequence: [{if: number == 3}, guard]       # a role: only the third tank gets past this `if`
        - fetch_flag

# To try: let the guard `intercept` while `our_flag_stolen`. Choose the guard by `defence_rank == 1`, so that
# another tank takes over when it is destroyed. Use `lead` in place of `aim`, and `dodge` while `incoming < 0.6`.
