game: snake
name: First Bite
description: An open field and a gentle pace. Eat ten apples.
width: 16
height: 12
speed: 6
goal: 10
