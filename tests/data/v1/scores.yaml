version: 1
tables:
  - game: snake
    level: Two Rooms
    rules: "map #b47c4315, speed 7, goal 20"
    assisted: false
    scores:
      - {score: 20, stars: 3, result: won, name: Ada, date: "2027-01-02 14:46", replay: "20270102-144658-snake-45a24def.yaml"}
  - game: microsnake
    level: Letterbox
    rules: "width 9, height 3, goal 10"
    assisted: false
    scores:
      - {score: 10, stars: 3, result: won, name: Ada, date: "2027-01-02 14:46", replay: "20270102-144658-microsnake-e92c9e03.yaml"}
  - game: maze
    level: The Keep
    rules: "par 100, monsters #4218dc4a, map #c202127c"
    assisted: false
    scores:
      - {score: 94, stars: 3, result: won, name: Ada, date: "2027-01-02 14:46", replay: "20270102-144658-maze-5d15cdc1.yaml"}
  - game: gomoku
    level: Free play
    rules: "size 9, rule renju, player both"
    assisted: false
    scores:
      - {score: 0, stars: 0, result: won, name: Ada, date: "2027-01-02 14:46", replay: "20270102-144658-gomoku-c5ff3583.yaml"}
  - game: gomoku
    level: No Breath
    rules: "rule standard, strength 8, goal 5, map #af05166f"
    assisted: false
    scores:
      - {score: 895, stars: 3, result: won, name: Ada, date: "2027-01-02 14:46", replay: "20270102-144658-gomoku-9f610335.yaml"}
  - game: river
    level: The Third Seat
    rules: "priests 4, devils 4, boat 3"
    assisted: false
    scores:
      - {score: 9, stars: 3, result: won, name: Ada, date: "2027-01-02 14:46", replay: "20270102-144658-river-259c0cc0.yaml"}
