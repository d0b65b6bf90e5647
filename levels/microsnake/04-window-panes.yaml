game: microsnake
name: Window Panes
description: You can turn only at a crossing. Plan a block ahead.
goal: 12
map: |
  @....
  .#.#.
  .....
  .#.#.
  .....
