# Our own edition, for a game night. bot/nuclearwar/study measures it.
format: 1
game: nuclear-war
name: party
extends: dice
population:  # no card of 1, so that no country starts next to empty
  - {value: 2, copies: 4}
  - {value: 5, copies: 16}
  - {value: 10, copies: 16}
  - {value: 25, copies: 4}
deal: [9, 7, 6, 5, 4]
warheads:  # more and deadlier, so that attacks decide the game
  - {id: w10, copies: 16, megatons: 10, kills: 6}
  - {id: w20, copies: 16, megatons: 20, kills: 10}
  - {id: w50, copies: 6, megatons: 50, kills: 15}
  - {id: w100, copies: 1, megatons: 100, kills: 25}
carriers:  # larger but fewer, so that the last retaliation mostly leaves a winner
  - {id: polaris, copies: 3, capacity: 10}
  - {id: atlas, copies: 8, capacity: 20}
  - {id: saturn, copies: 5, capacity: 100}
  - {id: b70, copies: 5, capacity: 50, bomber: true}
anti_missiles:
  - {id: anti-p, copies: 1, stops: [polaris]}
  - {id: anti-a, copies: 2, stops: [polaris, atlas]}
  - {id: anti-b, copies: 2, stops: [polaris, atlas, b70]}
  - {id: anti-s, copies: 2, stops: [polaris, atlas, b70, saturn]}
propaganda:
  - {id: prop5, copies: 9, amount: 5}
  - {id: prop10, copies: 7, amount: 10}
  - {id: prop25, copies: 2, amount: 25}
secrets:  # milder, so that few games end on one
  - {id: gain5, copies: 4, effect: gain, amount: 5}
  - {id: give2, copies: 1, effect: give, amount: 2}
  - {id: steal2, copies: 2, effect: steal, amount: 2}
  - {id: steal5, copies: 2, effect: steal, amount: 5}
  - {id: steal2-peace, copies: 1, effect: steal, amount: 2, peace_only: true}
  - {id: skip, copies: 1, effect: skip}
  - {id: skip-peace, copies: 1, effect: skip, peace_only: true}
  - {id: skip-self, copies: 1, effect: skip-self}
  - {id: lose10, copies: 1, effect: lose, amount: 10, top: true}
  - {id: kill10, copies: 1, effect: kill, amount: 10, top: true}
secret_retaliation: true
shelters: true
