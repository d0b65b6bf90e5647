# Settings as format version 1 has them. Every later release must open them whole.
version: 1
theme: default
ascii: true
player_name: "No"
keys:
  hint: [w, "#"]
snake:
  speed: 12
  wrap: true
  ai: cycle
maze:
  fight:
    blow: 20
gomoku:
  rule: renju
  moves: [h8, i9]
river:
  priests: 2
  devils: 2
