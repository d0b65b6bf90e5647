version: 1
steps:           6
score:           6
assisted:     true
result: playing
game: river
date: "2027-01-02 14:46"
seed: 5
level:
defaults:
  priests: 3
  devils: 3
  boat: 2
moves: |
  P
  -1
  PD
  P
  P
  PD
  -1
  PD
  D
  D
