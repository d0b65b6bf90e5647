version: 1
steps: 9
score: 9
assisted: false
result: won
game: river
name: The Third Seat
rules: "priests 4, devils 4, boat 3"
player: Ada
date: "2027-01-02 14:46"
seed: 7
description: Two seats could never do it. Mind who shares the boat.
level:
  priests: 4
  devils: 4
  boat: 3
defaults:
moves: |
  DD D DDD D PPP PD PPD D DD
