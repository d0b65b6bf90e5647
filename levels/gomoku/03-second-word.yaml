game: gomoku
name: Second Word
description: >-
  Black starts, and you must defend until it is your turn to threaten.
size: 13
player: white
moves: [g7]
strength: 2
autopilot: 8
