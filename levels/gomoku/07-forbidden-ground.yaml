game: gomoku
name: Forbidden Ground
description: >-
  Renju. As Black you may not make two open threes, two fours or six, so aim for a four and a
  three.
rule: renju
strength: 5
autopilot: 8
