# What the AI plays beside the menu.
game: maze
width: 10
height: 6
ai: dfs
