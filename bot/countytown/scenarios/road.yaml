# A weak unit stops a strong one for a turn by its zone of control alone.
# A scenario of our own, on a part of the reconstructed map. It is not in the published game.
format: 1
game: county-town
edition:
  extends: reconstruction
  name: Screen the road
  turns: 3
  shells: 0
  goal: {clear: [F11, F12, G13, H13, H12, G11, TC, TW, TNW, TNE, TE, TSE, TSW]}
  rows: {B: [3, 11], C: [3, 11], D: [4, 12], E: [4, 12], F: [5, 13], G: [5, 13], H: [6, 14]}
  entries: [B3, B4]
  hills1: [B4, B8, B11, C4, C8, C10, D4, D6, E4, E7, F5, F6, G5, H7]
  hills2: [B6, B7, B10, C5, C9, D5, E5, E6, H8]
  hills3: [B9]
  villages: [C7, G8]
  roads:
    - [B3, B4, B5, C6, C7, D8, D9, E10, F11, TW, TC, TE, H13]
    - [E12, F12]
    - [H10, H11, G11]
  units:
    - {id: guerrilla1, group: guerrilla, faction: ccp, front: [1, 4], back: [1, 3],
       name: {en: Guerrillas 1, zh: 游击一队, ja: 第1遊撃隊}}
    - {id: guerrilla2, group: guerrilla, faction: ccp, front: [1, 4], back: [1, 3],
       name: {en: Guerrillas 2, zh: 游击二队, ja: 第2遊撃隊}}
    - {id: militia1, group: guerrilla, faction: ccp, front: [2, 3], back: [1, 2], defence_only: true,
       name: {en: Militia 1, zh: 民兵一队, ja: 第1民兵隊}}
    - {id: militia2, group: guerrilla, faction: ccp, front: [2, 3], back: [1, 2], defence_only: true,
       name: {en: Militia 2, zh: 民兵二队, ja: 第2民兵隊}}
    - {id: relief1, group: relief, faction: ija, front: [5, 4], back: [3, 3],
       name: {en: Relief 1, zh: 增援一队, ja: 第1増援隊}}
    - {id: relief3, group: relief, faction: ija, front: [4, 4], back: [2, 3],
       name: {en: Relief 3, zh: 增援三队, ja: 第3増援隊}}
    - {id: relief6, group: relief, faction: ija, front: [2, 6], back: [1, 4], symbol: cavalry,
       name: {en: Relief Cav, zh: 增援骑兵, ja: 増援騎兵隊}}
position:
  phase: china-move
  units: {guerrilla1: F7, guerrilla2: G8, militia1: G9, militia2: F8, relief1: B3, relief3: B3, relief6: B4}
moves: []
