# A wall space faces one hex, and the centre faces six spaces.
# A scenario of our own, on a part of the reconstructed map. It is not in the published game.
format: 1
game: county-town
edition:
  extends: reconstruction
  name: Hold the walls
  turns: 3
  shells: 2
  goal: {take: [TC]}
  rows: {E: [8, 14], F: [9, 14], G: [9, 15], H: [10, 15], I: [10, 16]}
  entries: []
  hills1: []
  hills2: []
  hills3: []
  villages: [I10]
  roads:
    - [E10, F11, TW, TC, TE, H13, I14, I15]
    - [E13, E12, F12]
    - [I10, H10, H11, G11]
  units:
    - {id: bn1, group: besieger, faction: ccp, front: [3, 4], back: [2, 3],
       name: {en: 1st Bn, zh: 一营, ja: 第1大隊}}
    - {id: bn2, group: besieger, faction: ccp, front: [3, 4], back: [2, 3],
       name: {en: 2nd Bn, zh: 二营, ja: 第2大隊}}
    - {id: bn3, group: besieger, faction: ccp, front: [3, 4], back: [2, 3],
       name: {en: 3rd Bn, zh: 三营, ja: 第3大隊}}
    - {id: gun, group: besieger, faction: ccp, front: [1, 2], artillery: true,
       name: {en: Italian Gun, zh: 意大利炮, ja: イタリア砲}}
    - {id: hq, group: besieger, faction: ccp, front: [2, 4], back: [1, 3], symbol: headquarters,
       name: {en: Regt HQ, zh: 团部, ja: 連隊本部}}
    - {id: ija1, group: garrison, faction: ija, front: [3, 4], back: [2, 3],
       name: {en: Garrison 1, zh: 守备一队, ja: 第1守備隊}}
    - {id: ija2, group: garrison, faction: ija, front: [2, 4], back: [1, 3],
       name: {en: Garrison 2, zh: 守备二队, ja: 第2守備隊}}
    - {id: police, group: garrison, faction: ija, front: [1, 3], back: [1, 2],
       name: {en: Police, zh: 宪兵队, ja: 憲兵隊}}
    - {id: puppet1, group: garrison, faction: puppet, front: [2, 3], back: [1, 2],
       name: {en: Puppets 1, zh: 伪军一队, ja: 傀儡軍第1隊}}
    - {id: puppet2, group: garrison, faction: puppet, front: [1, 3], back: [1, 2],
       name: {en: Puppets 2, zh: 伪军二队, ja: 傀儡軍第2隊}}
    - {id: puppet3, group: garrison, faction: puppet, front: [1, 3], back: [1, 2],
       name: {en: Puppets 3, zh: 伪军三队, ja: 傀儡軍第3隊}}
position:
  phase: japan-move
  units: {bn1: F11, bn2: F11, bn3: F12, gun: F12, hq: G11, ija1: TC, ija2: TE, police: TE, puppet1: TSE, puppet2: TNE, puppet3: TNE}
moves: []
