game: snake
name: Heavyweight
description: You start long, and your own tail is the only wall.
width: 16
height: 14
length: 60
speed: 8
goal: 30
