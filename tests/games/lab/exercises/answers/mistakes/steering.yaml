- title: The desired velocity is returned as the force
  changes: {"* top_speed - velocity": "* top_speed"}
  question: 1
  told: This is the desired velocity
- title: Arrive scales the force
  changes: {"return seek(position, velocity, target, speed)": "return seek(position, velocity, target, top_speed) * speed / top_speed"}
  question: 2
  told: it never brakes
- title: Pursuit has no horizon
  changes: {"/ top_speed, horizon)": "/ top_speed, 99)"}
  question: 3
  told: further ahead than `horizon`
- title: Far obstacles pull
  changes: {"max(1 - abs(away) / room, 0)": "(1 - abs(away) / room)"}
  question: 4
  told: must neither push nor pull
- title: The blend is always as long as the limit
  changes: {"min(abs(total), limit)": "limit"}
  question: 5
  told: must stay as it is
