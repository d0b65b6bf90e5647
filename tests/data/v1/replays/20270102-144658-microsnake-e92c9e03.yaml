version: 1
steps: 45
score: 10
assisted: false
result: won
game: microsnake
name: Letterbox
rules: "width 9, height 3, goal 10"
player: Ada
date: "2027-01-02 14:46"
seed: 7
description: Three rows leave little room to turn round.
level:
  width: 9
  height: 3
  goal: 10
defaults:
  ai: best
moves: |
  R D*2 R*7 U L*6 D R*4 U L*5 D R*6 U L*3 D R*2 U L*2
