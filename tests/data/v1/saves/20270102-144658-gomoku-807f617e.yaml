version: 1
steps:           7
score:           0
assisted:     true
result: playing
game: gomoku
date: "2027-01-02 14:46"
seed: 5
level:
defaults:
  size: 15
  rule: freestyle
  strength: 4
  player: black
  goal: 0
  to_move: black
  autopilot: 0
  coach: false
moves: |
  m3
  m10
  g12
  k4
  h12
  -1
  n12
  j12
  m5
