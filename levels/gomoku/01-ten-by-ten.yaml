game: gomoku
name: Ten by Ten
description: >-
  A small board and the textbook player, who never looks ahead. The coach marks threats.
size: 10
strength: 1
coach: true
autopilot: 7
