game: gomoku
name: Exactly Five
description: >-
  The standard rule: six in a row is worth nothing, to either side.
rule: standard
strength: 4
autopilot: 8
