format: 1
game: county-town
name: reconstruction
turns: 6
shells: 4
rows:
  A: [1, 14]
  B: [2, 15]
  C: [2, 15]
  D: [3, 16]
  E: [3, 16]
  F: [4, 17]
  G: [4, 17]
  H: [5, 18]
  I: [5, 18]
  J: [6, 19]
  K: [6, 19]
  L: [8, 20]
town: G12
entries: [A1, A14, L8, L20]
hills1: [A4, A6, A9, B4, B8, B11, C4, C8, C10, C14, D4, D6, D14, D15, E4, E7, E15, F5, F6, G5, G16, H7, H16, I7, I9, I17, J8, J11, J13, J16, K10, K14, K16, L11, L15]
hills2: [A7, A8, B6, B7, B10, C5, C9, C15, D5, D16, E5, E6, E16, H8, H17, I8, J12, K11, K13, K15, L12, L14]
hills3: [A5, B9, F4, I18, K12, L13]
roads:
  - [A1, B2, B3, B4, B5, C6, C7, D8, D9, E10, F11, TW, TC, TE, H13, I14, I15, J16, J17, K18, K19, L20]
  - [A14, B14, C14, C13, D13, E13, E12, F12]
  - [L8, K8, K9, J9, I9, I10, H10, H11, G11]
villages: [A1, C7, D13, G8, I10, J17, L8, L20]
place_names:
  A1: {en: Shanquan, zh: 山泉, ja: 山泉}
  A14: {en: To the provincial capital, zh: 省城方向, ja: 省城方面}
  C7: {en: Shiling, zh: 石岭, ja: 石嶺}
  D13: {en: Beiyao, zh: 北窑, ja: 北窯}
  G8: {en: Liugou, zh: 柳沟, ja: 柳溝}
  I10: {en: Nanwan, zh: 南湾, ja: 南湾}
  J17: {en: Dongpo, zh: 东坡, ja: 東坡}
  L20: {en: Luyang, zh: 陆羊, ja: 陸羊}
  L8: {en: Zhaozhuang, zh: 赵庄, ja: 趙荘}
units:
  - {id: new1, group: regular, faction: ccp, front: [5, 4], back: [3, 3], at: C6, name: {en: New 1st, zh: 新1团, ja: 新編第1連隊}}
  - {id: new2, group: regular, faction: ccp, front: [5, 4], back: [3, 3], at: J9, name: {en: New 2nd, zh: 新2团, ja: 新編第2連隊}}
  - {id: kmt217, group: regular, faction: kmt, front: [4, 3], back: [2, 2], at: F16, name: {en: "217th Regt", zh: "217团", ja: 第217連隊}}
  - {id: kmt321, group: regular, faction: kmt, front: [4, 3], back: [2, 2], at: J16, name: {en: "321st Regt", zh: "321团", ja: 第321連隊}}
  - {id: kmt358, group: regular, faction: kmt, front: [6, 4], back: [3, 3], at: C12, name: {en: "358th Regt", zh: "358团", ja: 第358連隊}}
  - {id: bn1, group: besieger, faction: ccp, front: [3, 4], back: [2, 3], name: {en: "1st Bn", zh: 一营, ja: 第1大隊}}
  - {id: bn2, group: besieger, faction: ccp, front: [3, 4], back: [2, 3], name: {en: "2nd Bn", zh: 二营, ja: 第2大隊}}
  - {id: bn3, group: besieger, faction: ccp, front: [3, 4], back: [2, 3], name: {en: "3rd Bn", zh: 三营, ja: 第3大隊}}
  - {id: hq, group: besieger, faction: ccp, front: [2, 4], back: [1, 3], symbol: headquarters, name: {en: Regt HQ, zh: 团部, ja: 連隊本部}}
  - {id: cav, group: besieger, faction: ccp, front: [2, 6], back: [1, 4], symbol: cavalry, name: {en: Cavalry, zh: 骑兵连, ja: 騎兵中隊}}
  - {id: gun, group: besieger, faction: ccp, front: [1, 2], artillery: true, name: {en: Italian Gun, zh: 意大利炮, ja: イタリア砲}}
  - {id: raiders, group: garrison, faction: ija, front: [5, 6], back: [4, 5], raiders: true, name: {en: Raiders, zh: 山本挺进队, ja: 山本挺進隊}}
  - {id: ija1, group: garrison, faction: ija, front: [3, 4], back: [2, 3], name: {en: Garrison 1, zh: 守备一队, ja: 第1守備隊}}
  - {id: ija2, group: garrison, faction: ija, front: [2, 4], back: [1, 3], name: {en: Garrison 2, zh: 守备二队, ja: 第2守備隊}}
  - {id: police, group: garrison, faction: ija, front: [1, 3], back: [1, 2], name: {en: Police, zh: 宪兵队, ja: 憲兵隊}}
  - {id: puppet1, group: garrison, faction: puppet, front: [2, 3], back: [1, 2], name: {en: Puppets 1, zh: 伪军一队, ja: 傀儡軍第1隊}}
  - {id: puppet2, group: garrison, faction: puppet, front: [1, 3], back: [1, 2], name: {en: Puppets 2, zh: 伪军二队, ja: 傀儡軍第2隊}}
  - {id: puppet3, group: garrison, faction: puppet, front: [1, 3], back: [1, 2], name: {en: Puppets 3, zh: 伪军三队, ja: 傀儡軍第3隊}}
  - {id: guerrilla1, group: guerrilla, faction: ccp, front: [1, 4], back: [1, 3], name: {en: Guerrillas 1, zh: 游击一队, ja: 第1遊撃隊}}
  - {id: guerrilla2, group: guerrilla, faction: ccp, front: [1, 4], back: [1, 3], name: {en: Guerrillas 2, zh: 游击二队, ja: 第2遊撃隊}}
  - {id: militia1, group: guerrilla, faction: ccp, front: [2, 3], back: [1, 2], defence_only: true, name: {en: Militia 1, zh: 民兵一队, ja: 第1民兵隊}}
  - {id: militia2, group: guerrilla, faction: ccp, front: [2, 3], back: [1, 2], defence_only: true, name: {en: Militia 2, zh: 民兵二队, ja: 第2民兵隊}}
  - {id: relief1, group: relief, faction: ija, front: [5, 4], back: [3, 3], name: {en: Relief 1, zh: 增援一队, ja: 第1増援隊}}
  - {id: relief2, group: relief, faction: ija, front: [5, 4], back: [3, 3], name: {en: Relief 2, zh: 增援二队, ja: 第2増援隊}}
  - {id: relief3, group: relief, faction: ija, front: [4, 4], back: [2, 3], name: {en: Relief 3, zh: 增援三队, ja: 第3増援隊}}
  - {id: relief4, group: relief, faction: ija, front: [4, 4], back: [2, 3], name: {en: Relief 4, zh: 增援四队, ja: 第4増援隊}}
  - {id: relief5, group: relief, faction: ija, front: [4, 4], back: [2, 3], name: {en: Relief 5, zh: 增援五队, ja: 第5増援隊}}
  - {id: relief6, group: relief, faction: ija, front: [2, 6], back: [1, 4], symbol: cavalry, name: {en: Relief Cav, zh: 增援骑兵, ja: 増援騎兵隊}}
columns: [-3, -2, -1, 0, 1, 2, 3, 4, 5]
table:
  - [AE, AD, AR, AR, NE, BD, BD, DR, DD]
  - [AD, AD, AR, NE, BD, BD, DR, DD, DD]
  - [AD, AR, NE, BD, BD, DR, DD, DD, DE]
  - [AD, AR, BD, BD, DR, DD, DD, DE, DE]
  - [AR, NE, BD, DR, DD, DD, DE, DE, DE]
  - [NE, BD, DR, DD, DD, DE, DE, DE, DE]
