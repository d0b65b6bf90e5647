version: 1
steps: 47
score: 0
assisted: false
result: won
game: gomoku
rules: "size 9, rule renju, player both"
player: Ada
date: "2027-01-02 14:46"
seed: 3
level:
  size: 9
  rule: renju
  player: both
defaults:
  strength: 4
  goal: 0
  to_move: black
  autopilot: 0
  coach: false
moves: |
  i5 a4 h6 h9 c9 b9 e1 i9 a7 d5 a8 e8 b1 h5 e5 g8 c7 d3 c4 a1 b7 e3 f5 f9 i8 e4 f8 g1 b3 h3 c2
  i2 a9 b2 h4 f1 a2 f7 h1 h7 d7 g9 c5 i7 c6 g3 e7
