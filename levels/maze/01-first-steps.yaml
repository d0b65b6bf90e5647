game: maze
name: First Steps
description: Walk to the chequered exit. Eight tiles by eight.
map: |
  ########
  #@..#..#
  ###.#.##
  #...#..#
  #.####.#
  #......#
  #.#.##E#
  ########
