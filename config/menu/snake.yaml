# What the AI plays beside the menu.
game: snake
width: 20
height: 12
length: 8
ai: quick
