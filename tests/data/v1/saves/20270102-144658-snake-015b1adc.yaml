version: 1
steps:           7
score:           0
assisted:     true
result: playing
game: snake
rules: wrap
date: "2027-01-02 14:46"
seed: 5
level:
  wrap: true
defaults:
  width: 28
  height: 20
  length: 3
  speed: 8
  speedup: 2
  goal: 0
  solid_tail: false
  ai: best
  view: flat
  head_style: arrow
  body_style: solid
moves: |
  R
  U
  U
  U
  R
  -1
  L
  D
  R
