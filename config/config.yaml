# Settings for ttyarcade. Yours go in ~/.config/ttyarcade/config.yaml, which
# need only hold what you change. A game's section describes free play; a
# level keeps its own rules. See ttyarcade(5).
version: 1

# The colour theme.
theme: default

# Draw with plain ASCII characters only.
ascii: false

# Show effects and smooth motion. A slow link turns them off by itself.
motion: true

# Ring the terminal's bell on a score or an end.
sound: false

# Take clicks from the mouse.
mouse: true

# The name on your high scores; your login name if it is empty.
# player_name: ""

# With --kiosk, the seconds without a key after which a session ends.
# (1-86400)
kiosk_idle: 600

# The keys for each command.
keys:
  # Move up, as the up arrow always does.
  up: [w, k]

  # Move right, as the right arrow always does.
  right: [d, l]

  # Move down, as the down arrow always does.
  down: [s, j]

  # Move left, as the left arrow always does.
  left: [a, h]

  # Act or choose, as Enter always does.
  act: [space]

  # Pause, as Esc always does.
  pause: [p]

  # Show the rules and the keys.
  help: ["?"]

  # Start the level again.
  restart: [r]

  # Take a move back.
  undo: [u]

  # Play an undone move again.
  redo: [U, "y"]

  # Ask the AI for a hint.
  hint: [i]

  # Hand the game to the AI, or take it back.
  autopilot: [tab]

  # Speed the AI up.
  faster: ["+", "="]

  # Slow the AI down.
  slower: ["-", "_"]

  # Change the view.
  view: [v]

  # Go back, or quit.
  back: [q]

# Snake
snake:
  # Cells across, where there is no map. (2-256)
  width: 28

  # Cells down, where there is no map. (2-256)
  height: 20

  # The board: # is a wall and @ the head.
  # map: |

  # Leaving one edge enters from the opposite one.
  wrap: false

  # The snake's length at the start. (1-65535)
  length: 3

  # Moves a second at the start. (1-100)
  speed: 8

  # Percent of that speed gained with each apple, until it has doubled.
  # (0-100)
  speedup: 2

  # Apples to win; 0 is to fill the board. (0-65536)
  goal: 0

  # The head may not enter the cell that the tail is leaving.
  solid_tail: false

  # The autopilot: the planner, the same in a hurry, or a classic strategy.
  # (best, quick, cycle, bfs or dfs)
  ai: best

  # From above, or as a table in perspective. (flat or 3d)
  view: flat

  # How the head is drawn. (arrow, eyes, round or block)
  head_style: arrow

  # How the body is drawn. (solid, line, double, stripes or rainbow)
  body_style: solid

# Microsnake
microsnake:
  # Lights across, where there is no map. (2-256)
  width: 5

  # Lights down, where there is no map. (2-256)
  height: 5

  # The grid: # is a wall and @ the start.
  # map: |

  # Apples to win; 0 is endless. (0-100000)
  goal: 0

  # The autopilot: a shortest path, or the turn that ends nearest the apple.
  # (best or greedy)
  ai: best

# Maze
maze:
  # Rooms across a generated maze. (2-2000)
  width: 14

  # Rooms down a generated maze. (2-2000)
  height: 10

  # The algorithm that carves the maze. (backtracker, prim, kruskal, wilson,
  # eller or division)
  generator: backtracker

  # The percentage of inner walls knocked through after carving. (0-100)
  loops: 0

  # Monsters, each with a potion, scattered in a generated maze. (0-32)
  monster_count: 0

  # Hide whatever you have not yet seen.
  fog: false

  # How many tiles you see in fog. (1-30)
  sight: 6

  # The steps that stars are rated against; 0 for the shortest route.
  # (0-99999999)
  par: 0

  # Your health at the start, and at most. (1-999)
  health: 100

  # The harm and the odds in a fight.
  fight:
    # The harm that your blow does, give or take a third. (1-999)
    blow: 15

    # The harm that a monster's normal attack does. (1-999)
    attack: 10

    # The harm that its magic does. (1-999)
    magic: 18

    # The harm that its all-out attack does. (1-999)
    all_out: 24

    # The health that it gains by healing. (0-999)
    healing: 10

    # At or below this percentage of its health, a monster is wounded. (0-99)
    wounded: 50

    # The percentage of a healthy monster's attacks that are magic. (0-100)
    magic_odds: 10

    # The percentage of its tries to flee that succeed. (0-100)
    flee_odds: 50

    # The health that a chaser regains in a turn of rest. (0-999)
    rest: 5

    # The health that a potion gives you. (1-999)
    potion: 40

  # Places monsters, or tunes those on the map; for random ones, see
  # monster_count.
  monsters: []

  # The walker that the autopilot and the demo use. (best, dfs, wall or flood)
  ai: best

  # Show where you have been.
  trail: true

  # The maze itself, in place of a generated one.
  # map: |

# Gomoku
gomoku:
  # Points along each side of the board. (5-25)
  size: 15

  # Five or more win (freestyle), exactly five (standard), or renju.
  # (freestyle, standard or renju)
  rule: freestyle

  # How well the computer plays. (1-10)
  strength: 4

  # Your colour, or both for two people. (black, white or both)
  player: black

  # Win within this many of your moves; 0 is no limit. (0-313)
  goal: 0

  # The board with stones on it: X is black and O is white.
  # map: |

  # The side that places the first stone. (black or white)
  to_move: black

  # Points that are played before the game begins.
  moves: []

  # The strength of the AI in your seat; 0 is the same as the computer's.
  # (0-10)
  autopilot: 0

  # Mark threats and show the expected line.
  coach: false

# Priests and Devils
river:
  # How many priests are to cross. (1-12)
  priests: 3

  # How many devils are to cross. (0-12)
  devils: 3

  # Seats in the boat. (1-6)
  boat: 2
