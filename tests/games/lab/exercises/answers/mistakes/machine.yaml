- title: The fight begins too near
  changes: {"distance < 23": "distance < 12"}
  question: 1
  told: Begin the fight from further off
- title: One distance begins and ends the fight
  changes: {"distance > 25": "distance >= 23"}
  question: 2
  told: leaves the fight at the distance at which it begins it
- title: The timers are the wrong way round
  changes: {"time_in_state >": "time_in_state <"}
  question: 3
  told: at almost every decision
- title: It does not notice that the enemy is hidden
  changes: {"not visible or ": ""}
  question: 4
  told: no way back to the chase
- title: It never brakes
  changes: {"[stop]": "[circle]"}
  question: 5
  told: Change speed while its shell is in the air
