game: snake
name: Greased Lightning
description: Nothing in the way but the speed.
width: 28
height: 20
speed: 18
goal: 30
