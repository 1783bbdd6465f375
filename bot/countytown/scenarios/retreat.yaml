# A unit between two enemies can neither march away nor retreat.
# A scenario of our own, on a part of the reconstructed map. It is not in the published game.
format: 1
game: county-town
edition:
  extends: reconstruction
  name: Cut the retreat
  turns: 3
  shells: 0
  goal: {eliminate: [foragers]}
  rows: {B: [8, 14], C: [8, 14], D: [9, 15], E: [9, 15], F: [10, 16], G: [10, 16], H: [11, 17]}
  entries: []
  hills1: [B8, B11, C8, C10, C14, D14, D15, E15, G16, H16]
  hills2: [B10, C9, H17]
  hills3: [B9]
  villages: [D13]
  roads:
    - [D9, E10, F11, TW, TC, TE, H13]
    - [B14, C14, C13, D13, E13, E12, F12]
    - [H11, G11]
  units:
    - {id: bn3, group: besieger, faction: ccp, front: [3, 4], back: [2, 3],
       name: {en: 3rd Bn, zh: 三营, ja: 第3大隊}}
    - {id: cav, group: besieger, faction: ccp, front: [2, 6], back: [1, 4], symbol: cavalry,
       name: {en: Cavalry, zh: 骑兵连, ja: 騎兵中隊}}
    - {id: guerrilla1, group: guerrilla, faction: ccp, front: [1, 4], back: [1, 3],
       name: {en: Guerrillas 1, zh: 游击一队, ja: 第1遊撃隊}}
    - {id: foragers, group: garrison, faction: ija, front: [4, 4], back: [2, 3],
       name: {en: Foragers, zh: 征粮队, ja: 徴発隊}}
    - {id: ija1, group: garrison, faction: ija, front: [3, 4], back: [2, 3],
       name: {en: Garrison 1, zh: 守备一队, ja: 第1守備隊}}
    - {id: puppet1, group: garrison, faction: puppet, front: [2, 3], back: [1, 2],
       name: {en: Puppets 1, zh: 伪军一队, ja: 傀儡軍第1隊}}
position:
  phase: china-move
  units: {bn3: B13, cav: C11, guerrilla1: B12, foragers: D13, ija1: TC, puppet1: TNW}
moves: []
