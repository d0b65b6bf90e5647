game: snake
name: No Edges
description: Leave by one side and come back by the other. It is often shorter.
width: 18
height: 14
wrap: true
speed: 7
goal: 15
