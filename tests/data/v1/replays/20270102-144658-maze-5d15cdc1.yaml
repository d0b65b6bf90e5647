version: 1
steps: 94
score: 94
assisted: false
result: won
game: maze
name: The Keep
rules: "par 100, monsters #4218dc4a, map #c202127c"
player: Ada
date: "2027-01-02 14:46"
seed: 7
description: "Ward by ward to the middle, past everything that you have met."
level:
  par: 100
  monsters:
    - {kind: evader, carries: b}
    - {kind: guard, health: 90}
  map: |
    #############################
    #@....#1......P.......2#...+#
    #.###.#.#####.##.#####.#.##.#
    #.#.....#####a########...##.#
    #.#.###.##############.#.V..#
    #...###4.......P......3#.##.#
    #######.##############.#....#
    #######A##############A######
    #......................#...$#
    #.##.####B#########.##...##.#
    #.##.#.......G....#.##.#.##.#
    #....#.##.####.##.#....#.H..#
    #.##.#.##.#E.C.##.#.##.#.##.#
    #.##.#.##.####.##.#.##.#.##.#
    #+...#...........c#....#...+#
    #############################
defaults:
  width: 14
  height: 10
  generator: backtracker
  loops: 0
  monster_count: 0
  fog: false
  sight: 6
  health: 100
  fight:
    blow: 15
    attack: 10
    magic: 18
    all_out: 24
    healing: 10
    wounded: 50
    magic_odds: 10
    flee_odds: 50
    rest: 5
    potion: 40
  monsters:
    - {kind: patroller, x: -1, y: -1, health: 0, sight: 0, carries: usual}
  ai: best
  trail: true
moves: |
  R*4 D*2 R*2 U*2 R*6 D*2 U*2 R*9 D*2 R*2 D R*3 U*3 L*3 D*3 U L W L D*5 L*13 D*6 R*8 U*4 L*3
  D*2 L*3
