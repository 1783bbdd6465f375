# Close every way out before the assault.
# A scenario of our own, on a part of the reconstructed map. It is not in the published game.
format: 1
game: county-town
edition:
  extends: reconstruction
  name: Hunt the raiders
  turns: 3
  shells: 2
  goal: {eliminate: [raiders]}
  rows: {B: [3, 13], C: [3, 13], D: [4, 14], E: [4, 14], F: [5, 15], G: [5, 15], H: [6, 16], I: [6, 16], J: [7, 17]}
  entries: []
  hills1: [B4, B8, B11, C4, C8, C10, D4, D6, D14, E4, E7, F5, F6, G5, H7, H16, I7, I9, J8, J11, J13, J16]
  hills2: [B6, B7, B10, C5, C9, D5, E5, E6, H8, I8, J12]
  hills3: [B9]
  villages: [C7, D13, G8, I10, J17]
  roads:
    - [B3, B4, B5, C6, C7, D8, D9, E10, F11, TW, TC, TE, H13, I14, I15, J16, J17]
    - [C13, D13, E13, E12, F12]
    - [J9, I9, I10, H10, H11, G11]
  units:
    - {id: bn1, group: besieger, faction: ccp, front: [3, 4], back: [2, 3],
       name: {en: 1st Bn, zh: 一营, ja: 第1大隊}}
    - {id: bn2, group: besieger, faction: ccp, front: [3, 4], back: [2, 3],
       name: {en: 2nd Bn, zh: 二营, ja: 第2大隊}}
    - {id: bn3, group: besieger, faction: ccp, front: [3, 4], back: [2, 3],
       name: {en: 3rd Bn, zh: 三营, ja: 第3大隊}}
    - {id: hq, group: besieger, faction: ccp, front: [2, 4], back: [1, 3], symbol: headquarters,
       name: {en: Regt HQ, zh: 团部, ja: 連隊本部}}
    - {id: cav, group: besieger, faction: ccp, front: [2, 6], back: [1, 4], symbol: cavalry,
       name: {en: Cavalry, zh: 骑兵连, ja: 騎兵中隊}}
    - {id: gun, group: besieger, faction: ccp, front: [1, 2], artillery: true,
       name: {en: Italian Gun, zh: 意大利炮, ja: イタリア砲}}
    - {id: raiders, group: garrison, faction: ija, front: [5, 6], back: [4, 5], raiders: true,
       name: {en: Raiders, zh: 山本挺进队, ja: 山本挺進隊}}
    - {id: puppet2, group: garrison, faction: puppet, front: [1, 3], back: [1, 2],
       name: {en: Puppets 2, zh: 伪军二队, ja: 傀儡軍第2隊}}
position:
  phase: china-move
  units: {bn1: F14, bn2: G15, bn3: I14, hq: I15, cav: G15, gun: G14, raiders: TC, puppet2: TC}
moves: []
