format: 1
game: nuclear-war
name: spinner
population:
  - {value: 1, copies: 10}
  - {value: 2, copies: 10}
  - {value: 5, copies: 10}
  - {value: 10, copies: 6}
  - {value: 25, copies: 4}
deal: [15, 10, 8, 7, 6]
warheads:
  - {id: w10, copies: 19, megatons: 10, kills: 2}
  - {id: w20, copies: 10, megatons: 20, kills: 5}
  - {id: w50, copies: 4, megatons: 50, kills: 10}
  - {id: w100, copies: 1, megatons: 100, kills: 25}
carriers:
  - {id: polaris, copies: 9, capacity: 10}
  - {id: atlas, copies: 9, capacity: 20}
  - {id: saturn, copies: 3, capacity: 100}
  - {id: b70, copies: 6, capacity: 50, bomber: true}
anti_missiles:
  - {id: anti-p, copies: 1, stops: [polaris]}
  - {id: anti-a, copies: 1, stops: [polaris, atlas]}
  - {id: anti-b, copies: 1, stops: [polaris, atlas, b70]}
  - {id: anti-s, copies: 1, stops: [polaris, atlas, b70, saturn]}
propaganda:
  - {id: prop5, copies: 12, amount: 5}
  - {id: prop10, copies: 6, amount: 10}
  - {id: prop25, copies: 2, amount: 25}
secrets:
  - {id: gain5, copies: 1, effect: gain, amount: 5}
  - {id: give2, copies: 1, effect: give, amount: 2}
  - {id: steal2, copies: 2, effect: steal, amount: 2}
  - {id: steal5, copies: 2, effect: steal, amount: 5}
  - {id: steal2-peace, copies: 1, effect: steal, amount: 2, peace_only: true}
  - {id: skip, copies: 1, effect: skip}
  - {id: skip-peace, copies: 1, effect: skip, peace_only: true}
  - {id: skip-self, copies: 1, effect: skip-self}
  - {id: lose10, copies: 2, effect: lose, amount: 10, top: true}
  - {id: kill10, copies: 1, effect: kill, amount: 10, top: true}
  - {id: kill25, copies: 2, effect: kill, amount: 25, top: true}
chance: spinner
results:
  - {id: misfire, times: 0, sums: [2], share: 5, carrier_lost: true}
  - {id: dud, times: 0, sums: [3], share: 5}
  - {id: minus2, times: 1, add: -2, sums: [5], share: 13}
  - {id: plus0, times: 1, sums: [4, 10], share: 14}
  - {id: plus1, times: 1, add: 1, sums: [6], share: 13}
  - {id: plus2, times: 1, add: 2, sums: [7], share: 14}
  - {id: plus5, times: 1, add: 5, sums: [8], share: 13}
  - {id: plus10, times: 1, add: 10, sums: [9], share: 13}
  - {id: double, times: 2, sums: [11], share: 5}
  - {id: triple, times: 3, sums: [12], share: 5}
must_fire: true
secret_retaliation: true
doomsday: true
interceptor_next: true
rearm: true
carrier_waits: false
redeal: false
