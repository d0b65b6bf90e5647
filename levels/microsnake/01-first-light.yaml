game: microsnake
name: First Light
description: Left and right are the snake's own. Eat five apples.
goal: 5
