# It has low thresholds, ignores accidents, takes offence at neglect all at once, and counts kills in a tally.
kind: bt
game: squad

traits:
  role: ally
  temperament:
    order: [survive, protect_team, eliminate_enemies]
    goals: {survive: {}, protect_team: {}, eliminate_enemies: {}, win: {importance: 0.5}}
    norms: {loyalty: 0.5}
    emotions:
      desprecio: {type: reproach, threshold: 0.25, decay: 0.005, soothed: 0.5, inhibits: protect_team}
      contento: {type: joy, threshold: 0.2, decay: 0.05}
    tallies:
      recent_kills: {events: kill, within: 25}
    events:
      kill: {rises: partner_kills}
      streak: {when: recent_kills >= 3, every: 5, goals: {win: 0.6}}
      hit: {rises: partner_hits}
      lazy: {when: not (partner_down or since_hit < 1), after: 21, by: partner, norms: {loyalty: -0.8}}
      ignored: {rises: calls_ignored, by: partner, norms: {loyalty: -0.3}}
      betrayed: {rises: aimed_hits, by: partner, norms: {loyalty: -0.6}}
      saved: {rises: revivals, by: partner, norms: {loyalty: 1}}

tree:
  reactive_fallback:
    - sequence: [{if: down}, join_partner, call_help]
    - sequence:
        - if: desprecio < 0.25
        - fallback: [revive, {sequence: [{if: partner_calling and partner_distance > 8}, join_partner]}]
        - shoot
    - sequence: [{if: ammo == 0}, fetch_ammo]
    - sequence: [{if: enemy_visible and enemy_distance < 12}, take_cover, shoot]
    - sequence: [hunt, shoot]
