# A level as format version 1 has it. Every later release must open it whole.
version: 1
game: snake
name: "Two Rooms: the door"
author: A. Player
description: >
  Mind
  the wall.
goal: 7
length: 2
wrap: false
speed: 9
ai: bfs
map: |
  ##########
  #...##...#
  #..@.....#
  #........#
  ##########
