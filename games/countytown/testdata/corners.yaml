game: county-town
edition: county-town-reference.yaml
cases:
  - name: C4 the first turn begins after the last placement, with no end
    moves: [place bn1 F11, place bn2 F12, place bn3 G13, place hq H13, place gun H13, place cav G11,
            place raiders TC, place ija1 TW, place ija2 TE, place police TC, place puppet1 TNW, place puppet2 TNE, place puppet3 TSW,
            place militia1 B2, place militia2 B2, place guerrilla1 F11, place guerrilla2 K19,
            place relief1 A1, place relief2 A1, place relief3 A14, place relief4 L8, place relief5 L20, place relief6 L20]
    expect: {to_move: china, has: [end], state: {turn: 1, phase: china-move, combat: null, unplaced: []}}
  - name: C4 a group is placed before the next
    moves: [place bn1 F11, place guerrilla1 B2]
    expect: {illegal: 2}
  - name: C3 a unit on the ring does not control the town's other spaces, nor the far side of the ring
    position: {phase: japan-move, units: {bn1: F11, raiders: TC}}
    expect: {has: [move raiders TW, move raiders G13, move raiders G14, move raiders F12], lacks: [move raiders F11]}
  - name: C3 a friendly unit does not cancel enemy control
    position: {phase: china-move, units: {gun: D8, bn1: D9, relief1: C9}}
    expect: {has: [move gun D9], lacks: [move gun D10]}
  - name: C6 with Japan in the town, China cannot step along the ring but may enter an empty gate
    position: {phase: china-move, units: {gun: F11, puppet1: TE}}
    expect: {has: [move gun TW, move gun TC, move gun F12], lacks: [move gun G13, move gun TE]}
  - name: C6 a disrupted unit has its back's allowance
    position: {phase: china-move, units: {kmt217: G8}, disrupted: [kmt217]}
    expect: {has: [move kmt217 G10], lacks: [move kmt217 G11]}
  - name: C6 there is no guaranteed one-hex move
    position: {phase: china-move, units: {gun: B8}}
    expect: {has: [move gun C8], lacks: [move gun B9, move gun B7]}
  - name: C6 a unit passes through the other Chinese faction
    position: {phase: china-move, units: {gun: D8, kmt358: D9}}
    expect: {has: [move gun E10], lacks: [move gun D9]}
  - name: C7 units attack between town spaces, where they control nothing
    position: {phase: china-combat, units: {bn1: TC, bn2: F12, puppet1: TW}}
    expect: {legal: [attack TW bn1, end]}
  - name: C7 a unit attacks once in a phase
    position: {phase: china-combat, units: {bn1: TC, puppet1: TW, ija1: TE}}
    moves: [attack TW bn1, fight, roll 2]
    expect: {legal: [end], state: {combat: {column: 0, result: NE}}}
  - name: C7 a shell moves an end column inwards
    position: {phase: japan-combat, units: {gun: E11, relief1: E12, relief2: E12}}
    moves: [attack E11 relief1, join relief2, fight, shell, roll 1]
    expect: {state: {combat: {attack: 8, defence: 1, column: 4, die: 1, result: DR}}}
  - name: C7 a shell that cannot move the column is offered and spent
    position: {phase: china-combat, units: {gun: E11, new1: E13, new2: D12, puppet2: E12}}
    moves: [attack E12 gun, join new1, join new2, fight, shell, roll 1]
    expect: {state: {shells: 3, combat: {attack: 11, defence: 1, column: 5, result: DD}}}
  - name: C7 the combat on show stays the last one rolled
    position: {phase: china-combat, units: {bn1: TC, bn2: F11, puppet1: TW, ija1: TE}}
    moves: [attack TW bn2, fight, roll 2, attack TE bn1, fight]
    expect: {to_move: chance, weights: [1, 1, 1, 1, 1, 1], state: {combat: {die: 2, result: NE}}}
  - name: C8 BD hits the attacker though no defender is left, and then it may advance
    position: {phase: china-combat, units: {hq: E11, puppet2: E12}, disrupted: [puppet2]}
    moves: [attack E12 hq, fight, roll 2, disrupt puppet2, disrupt hq]
    expect: {gone: [puppet2], legal: [advance hq, stay], state: {disrupted: [hq]}}
  - name: C8 BD may leave nobody to advance
    position: {phase: china-combat, units: {bn1: E11, puppet2: E12}, disrupted: [puppet2, bn1]}
    moves: [attack E12 bn1, fight, roll 2, disrupt puppet2, disrupt bn1]
    expect: {gone: [bn1, puppet2], legal: [end], state: {disrupted: []}}
  - name: C8 the first to retreat may take the last room
    position: {phase: china-combat, units: {new1: F11, bn1: F12, bn2: G11, puppet2: TW, puppet3: TW, ija1: TC}}
    moves: [attack TW new1, fight, roll 3, retreat puppet3 TC]
    expect: {to_move: japan, legal: [disrupt puppet2]}
  - name: C8 a trapped unit that survives its hit keeps the space
    position: {phase: china-combat, units: {bn1: F11, bn2: F12, bn3: G11, puppet1: TW, ija1: TC, ija2: TC}}
    moves: [attack TW bn1, fight, roll 5, disrupt puppet1]
    expect: {to_move: china, legal: [end], state: {disrupted: [puppet1]}}
  - name: C8 a trapped unit that is eliminated gives it up
    position: {phase: china-combat, units: {bn1: F11, bn2: F12, bn3: G11, puppet1: TW, ija1: TC, ija2: TC}, disrupted: [puppet1]}
    moves: [attack TW bn1, fight, roll 4, disrupt puppet1]
    expect: {gone: [puppet1], legal: [advance bn1, stay]}
  - name: C8 China never retreats onto the ring while Japan is in the town
    position: {phase: china-combat, units: {hq: F11, puppet1: TW}}
    moves: [attack TW hq, fight, roll 1]
    expect: {to_move: china, legal: [retreat hq E10, retreat hq E11, retreat hq F10]}
  - name: C8 a retreat ignores terrain
    position: {phase: japan-combat, units: {gun: B8, puppet2: B7}, shells: 0}
    moves: [attack B8 puppet2, fight, roll 6]
    expect: {to_move: china, legal: [retreat gun A8, retreat gun B9, retreat gun C9]}
  - name: C8 two units advance one by one
    position: {phase: china-combat, units: {puppet2: E12, bn1: E11, bn2: E13, bn3: D12}}
    moves: [attack E12 bn1, join bn2, join bn3, fight, roll 6, advance bn3]
    expect: {legal: [advance bn1, advance bn2, stay]}
  - name: C8 a unit that has retreated may be attacked in its new space
    position: {phase: china-combat, units: {bn1: F11, bn2: TE, puppet1: TW}}
    moves: [attack TW bn1, fight, roll 5, retreat puppet1 TC, stay]
    expect: {legal: [attack TC bn2, end]}
  - name: C9 two disrupted regiments in one hex both stay disrupted
    position: {phase: japan-combat, units: {new1: D8, new2: D8, kmt217: G8}, disrupted: [new1, new2, kmt217]}
    moves: [end]
    expect: {state: {disrupted: [new1, new2]}}
  - name: C9 control does not hinder recovery, but a neighbour across a link does
    position: {phase: japan-combat, units: {bn1: F11, bn2: H13, puppet1: TW}, disrupted: [bn1, bn2]}
    moves: [end]
    expect: {state: {disrupted: [bn1]}}
  - name: C9 units recover after the last turn too
    position: {turn: 6, phase: japan-combat, units: {bn1: D8}, disrupted: [bn1]}
    moves: [end]
    expect: {over: true, state: {turn: 6, phase: over, disrupted: [], ending: town_taken}}
  - name: C10 a puppet unit alone holds the town
    position: {turn: 6, phase: japan-combat, units: {puppet3: TSE}}
    moves: [end]
    expect: {winners: [japan], state: {ending: town_held}}
  - name: C10 Japan wins in both ways
    position: {turn: 6, phase: japan-combat, units: {raiders: TC}}
    moves: [end]
    expect: {winners: [japan], state: {ending: town_held_and_raiders_alive}}
  - name: C10 raiders on the ring have escaped
    position: {turn: 6, phase: japan-combat, units: {raiders: F11}}
    moves: [end]
    expect: {winners: [japan], state: {ending: raiders_escaped}}
  - name: C10 a side resigns during the set-up
    moves: [resign china]
    expect: {over: true, winners: [japan], legal: [], state: {turn: 1, phase: over, ending: resigned}}
  - name: C10 a side resigns while the die is awaited
    position: {turn: 3, phase: china-combat, units: {bn1: F11, puppet1: TW}}
    moves: [attack TW bn1, fight, resign japan]
    expect: {over: true, winners: [china], state: {turn: 3, combat: null}}
  - name: C10 nobody resigns after the end
    moves: [resign china, resign japan]
    expect: {illegal: 2}
