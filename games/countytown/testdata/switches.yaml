game: county-town
cases:
  - name: a handicap moves an attack right for its side
    edition: &china
      <<: &flat
        turns: 2
        shells: 1
        rows: {A: [1, 9], B: [1, 9], C: [1, 9], D: [1, 9], E: [1, 9]}
        town: D8
        entries: [A9]
        hills3: [E2]
        units:
          - {id: bn1, group: besieger, faction: ccp, front: [2, 2], back: [1, 1]}
          - {id: gun, group: besieger, faction: ccp, front: [0, 0], artillery: true}
          - {id: ija1, group: garrison, faction: ija, front: [2, 2], back: [1, 1]}
          - {id: ija2, group: garrison, faction: ija, front: [2, 2], back: [1, 1]}
        columns: [-1, 0, 1]
        table: [[AD, AD, AD], [AR, AR, AR], [BD, BD, BD], [DR, DR, DR], [DD, DD, DD], [DE, DE, DE]]
      handicap: china
    position: {phase: china-combat, units: {bn1: A1, ija1: A2}}
    moves: [attack A2 bn1, fight, roll 1]
    expect: {state: {combat: {attack: 2, defence: 2, column: 1}}}
  - name: a handicap moves the enemy's attack left, from the end column
    edition: *china
    position: {phase: japan-combat, units: {bn1: A1, ija1: A2, ija2: A2}}
    moves: [attack A1 ija1, join ija2, fight, roll 1]
    expect: {state: {combat: {attack: 4, defence: 2, column: 0}}}
  - name: a handicap of two moves an attack two columns
    edition: {<<: *flat, handicap: china2}
    position: {phase: china-combat, units: {bn1: A1, ija1: A2, ija2: A2}}
    moves: [attack A2 bn1, fight, roll 1]
    expect: {state: {combat: {attack: 2, defence: 4, column: 1}}}
  - name: a handicap of three stops at the table's end, from which a shell still moves it
    edition: {<<: *flat, handicap: japan3}
    position: {phase: china-combat, units: {bn1: A1, gun: A1, ija1: A2}}
    moves: [attack A2 bn1, join gun, fight, shell, roll 1]
    expect: {state: {combat: {column: 0}}}
  - name: a shell cancels Japan's handicap
    edition: {<<: *flat, handicap: japan}
    position: {phase: china-combat, units: {bn1: A1, gun: A1, ija1: A2}}
    moves: [attack A2 bn1, join gun, fight, shell, roll 1]
    expect: {state: {combat: {column: 0}}}
  - name: a hit on all asks nobody
    edition: {<<: *flat, hits: all}
    position: {phase: china-combat, units: {bn1: A1, gun: A1, ija1: A2, ija2: A2}, disrupted: [ija2]}
    moves: [attack A2 bn1, join gun, fight, hold, roll 3]
    expect: {legal: [end], gone: [gun, ija2], state: {disrupted: [bn1, ija1]}}
  - name: a guaranteed move climbs any hill, but only one step, and a unit without an allowance stays
    edition: {<<: *flat, one_hex_move: true}
    position: {phase: china-move, units: {bn1: E1, gun: A1}, disrupted: [bn1]}
    expect: {legal: [end, move bn1 D1, move bn1 E2]}
  - name: a guaranteed move never goes from control to control
    edition: {<<: *flat, one_hex_move: true}
    position: {phase: china-move, units: {bn1: E1, ija1: D1}}
    expect: {legal: [end]}
  - name: a long retreat ends that far away
    edition: {<<: *flat, retreat_length: 2}
    position: {phase: china-combat, units: {bn1: A1, ija1: A2}}
    moves: [attack A2 bn1, fight, roll 4]
    expect: {legal: [retreat ija1 A4, retreat ija1 B4, retreat ija1 C3, retreat ija1 C4]}
  - name: a long retreat never passes through control
    edition: {<<: *flat, retreat_length: 2}
    position: {phase: china-combat, units: {bn1: A1, ija1: A2, gun: B4}}
    moves: [attack A2 bn1, fight, roll 4]
    expect: {legal: [disrupt ija1]}
  - name: no advance
    edition: {<<: *flat, advance: never}
    position: {phase: china-combat, units: {bn1: A1, ija1: A2}}
    moves: [attack A2 bn1, fight, roll 6]
    expect: {legal: [end], gone: [ija1]}
  - name: one attacker must advance
    edition: {<<: *flat, advance: must}
    position: {phase: china-combat, shells: 0, units: {bn1: A1, gun: A1, ija1: A2}}
    moves: [attack A2 bn1, join gun, fight, roll 6]
    expect: {legal: [advance bn1, advance gun]}
  - name: the second need not
    edition: {<<: *flat, advance: must}
    position: {phase: china-combat, shells: 0, units: {bn1: A1, gun: A1, ija1: A2}}
    moves: [attack A2 bn1, join gun, fight, roll 6, advance bn1]
    expect: {legal: [advance gun, stay]}
  - name: recovery outside zones
    edition: {<<: *flat, recovery: outside_zones}
    position: &shaken {phase: japan-combat, units: {bn1: TC, ija1: TW, gun: A1, ija2: A2}, disrupted: [bn1, ija1, ija2]}
    moves: [end]
    expect: {state: {disrupted: [ija2]}}
  - name: recovery always
    edition: {<<: *flat, recovery: always}
    position: *shaken
    moves: [end]
    expect: {state: {disrupted: []}}
  - name: recovery never
    edition: {<<: *flat, recovery: never}
    position: {phase: japan-combat, units: {bn1: A1}, disrupted: [bn1]}
    moves: [end]
    expect: {state: {disrupted: [bn1]}}
  - name: the ring and the links move with the town
    edition: *flat
    position: {phase: china-combat, units: {bn1: C7, gun: E9, ija1: TW, ija2: TE}}
    expect: {legal: [attack TE gun, attack TW bn1, end]}
