version: 1
steps: 9
score: 895
assisted: false
result: won
game: gomoku
name: No Breath
rules: "rule standard, strength 8, goal 5, map #af05166f"
player: Ada
date: "2027-01-02 14:46"
seed: 7
description: "Win in 5. Every move must be a threat, or the other side gets to speak."
level:
  rule: standard
  strength: 8
  goal: 5
  map: |
    ...........
    ...........
    ...........
    ...........
    ......X....
    ....XXO....
    ....X.X....
    ...OXOOOOX.
    ....O......
    ...........
    ...........
defaults:
  size: 15
  player: black
  to_move: black
  autopilot: 0
  coach: false
moves: |
  e7 e8 f7 d7 d5 f5 g8 c4 h9
