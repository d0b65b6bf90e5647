# What the AI plays beside the menu.
game: gomoku
size: 11
strength: 3
