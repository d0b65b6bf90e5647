game: gomoku
name: The Master
description: >-
  An even board and an opponent who sees your threats coming.
strength: 8
autopilot: 9
