- title: The condition comes after the shot
  changes: {"[{if: lead_clear": "[fire, {if: lead_clear", "< 38}, fire]": "< 38}]"}
  question: 2
  told: It wastes a shot
- title: Holding fire stops the tracks
  changes: {"- force_success:\n        sequence:": "- sequence:"}
  question: 3
  told: Wrap that branch in `force_success`
- title: The repair comes before dodging
  changes: {"incoming_damage > 1}": "incoming_damage > 1 and not (health < 80 and kit_distance < 40)}"}
  question: 3
  told: a kit can wait
- title: The fight comes before the repair
  changes: {"health < 80": "distance >= 19 and health < 80"}
  question: 4
  told: never gets to the repair
- title: It never dodges
  changes: {"        - sequence: [{if: incoming_damage > 1}, dodge]\n": ""}
  question: 7
  told: snipers hit whatever holds its course
