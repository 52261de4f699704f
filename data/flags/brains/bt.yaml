kind: bt
game: flags
about: A tree with a subtree for each role. The tanks swap roles as they move, so somebody is always guarding.
parameters:
  worry: {value: 5, from: 0, to: 40}            # it dodges shells that would cost more health than this
  carrier_worry: {value: 15, from: 0, to: 40}
  grab_range: {value: 15, from: 0, to: 80}
tree:
  reactive_sequence:
    - subtree: gunner
    - reactive_fallback:
        - sequence: [{if: carrying}, {subtree: carrier}]
        - sequence: [{if: incoming_damage > worry}, dodge]
        - sequence: [{if: not mate_carrying and their_flag_distance < grab_range}, fetch_flag]
        - sequence: [{if: defence_rank == 1 and allies > 0}, {subtree: defender}]
        - sequence: [{if: attack_rank == 1}, {subtree: runner}]
        - subtree: escort
subtrees:
  gunner:
    sequence:
      - lead
      - fallback: [{sequence: [{if: our_flag_stolen}, target_thief]}, target_weakest]
      - force_success:
          sequence: [{if: lead_clear and lead_error < 8 and 3 < lead_distance < 32 and not mate_in_line}, fire]
  carrier:
    fallback:
      - sequence: [{if: incoming_damage > carrier_worry}, dodge]
      - go_home
  defender:
    fallback:
      - sequence: [{if: not our_flag_home}, intercept]
      - guard
  runner:
    flank_left
  escort:
    fallback:
      - sequence: [{if: not our_flag_home}, intercept]
      - escort
