game: microsnake
name: Letterbox
description: Three rows leave little room to turn round.
width: 9
height: 3
goal: 10
