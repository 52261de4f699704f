kind: bt
game: flags
about: A good team without roles. Its tanks fight well, but they all do the same thing at the same time.
parameters:
  worry: {value: 5, from: 0, to: 40}            # it dodges shells that would cost more health than this
  carrier_worry: {value: 15, from: 0, to: 40}
  fight_range: {value: 10, from: 0, to: 30}
  grab_range: {value: 15, from: 0, to: 80}
  alarm_range: {value: 0, from: 0, to: 60}
  kit_range: {value: 10, from: 0, to: 40}
tree:
  reactive_sequence:
    - lead
    - fallback: [{sequence: [{if: our_flag_stolen}, target_thief]}, target_weakest]
    - force_success:
        sequence: [{if: lead_clear and lead_error < 8 and 3 < lead_distance < 32 and not mate_in_line}, fire]
    - reactive_fallback:
        - sequence: [{if: carrying and incoming_damage > carrier_worry}, dodge]
        - sequence: [{if: carrying}, go_home]
        - sequence: [{if: incoming_damage > worry}, dodge]
        - sequence: [{if: not mate_carrying and their_flag_distance < grab_range}, fetch_flag]
        - sequence: [{if: not our_flag_home}, intercept]
        - sequence: [{if: health < 70 and kit_distance < kit_range}, fetch_kit]
        - sequence: [{if: visible and distance < fight_range}, circle]
        - sequence: [{if: threat_distance < alarm_range}, guard]
        - fetch_flag
