game: gomoku
name: Open Country
description: >-
  A Go board, where no edge will stop an attack for you, and a club player.
size: 19
strength: 6
autopilot: 8
