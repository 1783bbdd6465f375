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
  rows: {C: [5, 15], D: [6, 15], E: [6, 16], F: [7, 16], G: [7, 17], H: [8, 17], I: [8, 18], J: [9, 18], K: [9, 19]}
  entries: []
  hills1: [C8, C10, C14, D6, D14, D15, E7, E15, G16, H16, I9, I17, J11, J13, J16, K10, K14, K16]
  hills2: [C5, C9, C15, E6, E16, H8, H17, I8, J12, K11, K13, K15]
  hills3: [I18, K12]
  villages: [C7, D13, G8, I10, J17]
  roads:
    - [C6, C7, D8, D9, E10, F11, TW, TC, TE, H13, I14, I15, J16, J17, K18, K19]
    - [C14, C13, D13, E13, E12, F12]
    - [K9, J9, I9, I10, H10, H11, G11]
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
  units: {bn1: F9, bn2: F9, bn3: E10, hq: H10, cav: G9, gun: E10, raiders: TC, puppet2: TW}
moves: []
