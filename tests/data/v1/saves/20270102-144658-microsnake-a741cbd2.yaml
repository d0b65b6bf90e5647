version: 1
steps:           4
score:           0
assisted:     true
result: playing
game: microsnake
date: "2027-01-02 14:46"
seed: 5
level:
defaults:
  width: 5
  height: 5
  goal: 0
  ai: best
moves: |
  R
  U
  -1
  U
  -1
  U
  -1
  R
  -1
  D
  R
  D
