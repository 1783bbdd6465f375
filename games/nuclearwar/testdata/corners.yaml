game: nuclear-war
edition: dice
cases:
  - name: N2 a player who dies in the opening plays no secret and lays no card
    edition: {extends: dice, population: [{value: 10, copies: 6}], deal: [1, 1]}
    players: 3
    moves: [deal 10, deal 10, deal 10,
            draw kill10, draw w10, draw w10, draw w10, draw w10, draw w10, draw w10, draw w10, draw anti-s,
            draw polaris, draw w10, draw gain5, draw w20, draw w20, draw w20, draw w20, draw w20, draw w20,
            draw steal2, draw anti-p, draw prop5, draw prop5, draw prop5, draw prop5, draw prop5, draw prop5, draw prop5,
            start p1, secret kill10 p2, draw atlas, secret steal2 p1, draw atlas,
            place atlas, place w10, place prop5, place prop5]
    expect: {to_move: chance, state: {turn: p1, players: [{population: 8}, {population: 0, hand: [], queue: []}, {population: 12}]}}
  - name: N6 an interceptor in the opening plays only the secret just drawn
    edition: {extends: spinner, population: [{value: 10, copies: 6}], deal: [1, 1]}
    players: 3
    moves: [deal 10, deal 10, deal 10,
            draw kill10, draw w10, draw w10, draw w10, draw w10, draw w10, draw w10, draw w10, draw anti-s,
            draw polaris, draw w10, draw gain5, draw w20, draw w20, draw w20, draw w20, draw w20, draw w20,
            draw steal2, draw anti-p, draw prop5, draw prop5, draw prop5, draw prop5, draw prop5, draw prop5, draw prop5,
            start p1, secret kill10 p2, fire polaris w10 p3, intercept anti-p, draw skip]
    expect: {to_move: p3, legal: [secret skip p1]}
  - name: N9 an opening retaliation ends in peace, with no rearming and no turn for the interceptor
    edition: {extends: spinner, population: [{value: 10, copies: 6}], deal: [1, 1]}
    players: 3
    moves: [deal 10, deal 10, deal 10,
            draw kill10, draw w10, draw w10, draw w10, draw w10, draw w10, draw w10, draw w10, draw anti-s,
            draw polaris, draw w10, draw gain5, draw w20, draw w20, draw w20, draw w20, draw w20, draw w20,
            draw steal2, draw anti-p, draw prop5, draw prop5, draw prop5, draw prop5, draw prop5, draw prop5, draw prop5,
            start p1, secret kill10 p2, fire polaris w10 p3, intercept anti-p, draw b70, done,
            draw atlas, secret steal2 p1, draw atlas, place atlas, place w10, place prop5, place prop5]
    expect: {to_move: chance, state: {war: false, turn: p1}}
  - name: N3 the first turn passes on from a dead start player
    edition: {extends: dice, population: [{value: 10, copies: 6}], deal: [1, 1]}
    players: 3
    moves: [deal 10, deal 10, deal 10,
            draw lose10, draw w10, draw w10, draw w10, draw w10, draw w10, draw w10, draw w10, draw anti-s,
            draw polaris, draw w10, draw b70, draw w20, draw w20, draw w20, draw w20, draw w20, draw w20,
            draw b70, draw anti-p, draw prop5, draw prop5, draw prop5, draw prop5, draw prop5, draw prop5, draw prop5,
            start p1, secret lose10, place polaris, place w10, place prop5, place prop5]
    expect: {state: {turn: p2}}
  - name: redeal throws in a deal that kills before the first turn
    edition: {extends: spinner, redeal: true, population: [{value: 10, copies: 6}], deal: [1, 1]}
    players: 3
    moves: [deal 10, deal 10, deal 10,
            draw kill10, draw w10, draw w10, draw w10, draw w10, draw w10, draw w10, draw w10, draw anti-s,
            draw polaris, draw w10, draw gain5, draw w20, draw w20, draw w20, draw w20, draw w20, draw w20,
            draw steal2, draw anti-p, draw prop5, draw prop5, draw prop5, draw prop5, draw prop5, draw prop5, draw prop5,
            start p1, secret kill10 p2]
    expect: {legal: [deal 10], weights: [6], state: {deck: 100, redeals: 1, players: [{hand: []}, {alive: true}, {}]}}
  - name: redeal leaves later deaths alone
    edition: {extends: dice, redeal: true}
    position:
      turn: p1
      players:
        - {population: 30, hand: [], queue: [w10, w10]}
        - {population: 10, hand: [], queue: [w10, w10]}
        - {population: 30, hand: [], queue: [w10, w10]}
    moves: [draw kill10, secret kill10 p2]
    expect: {state: {players: [{}, {alive: false}, {}]}}
  - name: N1 the deck stays empty until a draw is due
    edition: {extends: dice, deal: [5], warheads: [{id: w10, copies: 20, megatons: 10, kills: 2}], carriers: [{id: polaris, copies: 2, capacity: 10}],
              anti_missiles: [], propaganda: [], secrets: [{id: gain5, copies: 1, effect: gain, amount: 5}]}
    position:
      turn: p1
      discard: [polaris, polaris, w10, gain5]
      players:
        - {population: 30, hand: [w10, w10, w10, w10, w10, w10, w10], queue: [w10, w10]}
        - {population: 30, hand: [w10, w10, w10, w10, w10, w10, w10], queue: [w10, w10]}
    moves: [draw w10]
    expect: {to_move: p1, state: {deck: 0}}
  - name: N1 the secret just played is shuffled in with the discards
    edition: {extends: dice, deal: [5], warheads: [{id: w10, copies: 20, megatons: 10, kills: 2}], carriers: [{id: polaris, copies: 2, capacity: 10}],
              anti_missiles: [], propaganda: [], secrets: [{id: gain5, copies: 1, effect: gain, amount: 5}]}
    position:
      turn: p1
      discard: [polaris, polaris, w10, w10]
      players:
        - {population: 30, hand: [w10, w10, w10, w10, w10, w10, w10], queue: [w10, w10]}
        - {population: 30, hand: [w10, w10, w10, w10, w10, w10, w10], queue: [w10, w10]}
    moves: [draw gain5, secret gain5]
    expect: {legal: [draw gain5, draw polaris, draw w10], weights: [1, 2, 2], state: {deck: 5}}
  - name: N1 a position with no deck reshuffles at once
    edition: {extends: dice, deal: [5], warheads: [{id: w10, copies: 20, megatons: 10, kills: 2}], carriers: [{id: polaris, copies: 2, capacity: 10}],
              anti_missiles: [], propaganda: [], secrets: [{id: gain5, copies: 1, effect: gain, amount: 5}]}
    position:
      turn: p1
      discard: [polaris, polaris, w10, w10, gain5]
      players:
        - {population: 30, hand: [w10, w10, w10, w10, w10, w10, w10], queue: [w10, w10]}
        - {population: 30, hand: [w10, w10, w10, w10, w10, w10, w10], queue: [w10, w10]}
    moves: []
    expect: {state: {deck: 5}}
  - name: N4 lost turns add up, and are paid at the start of a position
    position:
      turn: p1
      players:
        - {population: 30, hand: [], queue: [w10, w10], lost_turns: 3, carrier: null}
        - {population: 30, hand: [], queue: [w10, w10], lost_turns: 1}
    moves: []
    expect: {state: {turn: p2, players: [{lost_turns: 1}, {lost_turns: 0}]}}
  - name: N8 a position with one player alive is over
    position:
      turn: p1
      players:
        - {population: 30, hand: [], queue: [w10, w10], lost_turns: 1}
        - {population: 0}
    moves: []
    expect: {over: true, winners: [p1], state: {ending: walkover, players: [{lost_turns: 1}, {}]}}
  - name: N5 a giver gives only what they have, and dies of it
    position:
      turn: p1
      players:
        - {population: 1, hand: [], queue: [w10, w10]}
        - {population: 5, hand: [], queue: [w10, w10]}
        - {population: 5, hand: [], queue: [w10, w10]}
    moves: [draw give2, secret give2 p3]
    expect: {state: {turn: p2, players: [{population: 0}, {}, {population: 6}]}}
  - name: N5 a secret with no opponent alive is played without a seat
    position:
      turn: p1
      players:
        - {population: 30, hand: [anti-p], queue: [w20, w10], carrier: atlas}
        - {population: 5, hand: [polaris], queue: [w10, w10]}
    moves: [draw w10, place w10, target p2, pass, roll 2 2, fire polaris w10 p1, intercept anti-p, draw steal5]
    expect: {legal: [secret steal5]}
  - name: N8 the last player alive can still die of a secret
    position:
      turn: p1
      players:
        - {population: 10, hand: [anti-p], queue: [w20, w10], carrier: atlas}
        - {population: 5, hand: [polaris], queue: [w10, w10]}
    moves: [draw w10, place w10, target p2, pass, roll 2 2, fire polaris w10 p1, intercept anti-p, draw lose10, secret lose10]
    expect: {over: true, winners: [], state: {war: true, players: [{hand: []}, {hand: [w10]}]}}
  - name: N8 an interceptor whose secret kills the last opponent wins without drawing again
    position:
      turn: p1
      players:
        - {population: 10, hand: [], queue: [w20, w10], carrier: atlas}
        - {population: 5, hand: [anti-s], queue: [w10, w10]}
    moves: [draw w10, place w10, target p2, intercept anti-s, draw kill10, secret kill10 p1]
    expect: {over: true, winners: [p2], state: {war: true, players: [{}, {hand: []}]}}
  - name: N8 the interceptor finishes taking a card before a retaliation begins
    edition: spinner
    position:
      turn: p1
      players:
        - {population: 10, hand: [], queue: [w20, w10], carrier: atlas}
        - {population: 5, hand: [anti-s], queue: [w10, w10]}
        - {population: 5, hand: [], queue: [w10, w10]}
    moves: [draw w10, place w10, target p2, intercept anti-s, draw kill10, secret kill10 p1]
    expect: {to_move: chance, state: {actor: p2, retaliations: [p1]}}
  - name: N8 a turn goes on after the retaliation and the rearming that its secret caused
    edition: spinner
    position:
      turn: p1
      players:
        - {population: 30, hand: [prop5], queue: [w10, w10]}
        - {population: 10, hand: [polaris], queue: [w10, w10]}
        - {population: 30, hand: [], queue: [w10, w10]}
    moves: [draw kill10, secret kill10 p2, fire polaris w10 p1, pass, spin dud, done, keep, rearm, place prop5, place w10, draw atlas]
    expect: {to_move: p1, legal: [place atlas, place w10], state: {war: false, players: [{queue: [prop5, w10]}, {}, {}]}}
  - name: N9 nobody rearms if nothing was fired
    edition: spinner
    position:
      turn: p1
      players:
        - {population: 30, hand: [], queue: [w10, w10]}
        - {population: 10, hand: [polaris], queue: [w10, w10]}
        - {population: 30, hand: [], queue: [w10, w10]}
    moves: [draw kill10, secret kill10 p2, done]
    expect: {to_move: chance, state: {actor: p1}}
  - name: N9 propaganda gives no retaliation
    edition: spinner
    position:
      turn: p1
      players:
        - {population: 30, hand: [], queue: [prop10, w10]}
        - {population: 10, hand: [polaris], queue: [w10, w10]}
        - {population: 30, hand: [], queue: [w10, w10]}
    moves: [draw w10, place w10, target p2]
    expect: {to_move: chance, state: {turn: p3}}
  - name: N9 a lost turn uses up the interceptor's turn
    edition: spinner
    position:
      turn: p1
      players:
        - {population: 30, hand: [], queue: [w20, w10], carrier: atlas}
        - {population: 30, hand: [], queue: [w10, w10]}
        - {population: 30, hand: [anti-s], queue: [w10, w10], lost_turns: 1}
        - {population: 30, hand: [], queue: [w10, w10]}
    moves: [draw w10, place w10, target p3, intercept anti-s, draw w10]
    expect: {state: {turn: p4}}
  - name: N9 a dead interceptor has no turn
    edition: spinner
    position:
      turn: p1
      players:
        - {population: 30, hand: [], queue: [w20, w10], carrier: atlas}
        - {population: 30, hand: [], queue: [w10, w10]}
        - {population: 10, hand: [anti-s], queue: [w10, w10]}
        - {population: 30, hand: [], queue: [w10, w10]}
    moves: [draw w10, place w10, target p3, intercept anti-s, draw lose10, secret lose10, done, keep, keep, keep]
    expect: {state: {turn: p2}}
  - name: N9 the turn's own player may intercept, and go again
    edition: spinner
    position:
      turn: p1
      players:
        - {population: 30, hand: [anti-p], queue: [w20, w10], carrier: atlas}
        - {population: 5, hand: [polaris], queue: [w10, w10]}
        - {population: 30, hand: [], queue: [w10, w10]}
    moves: [draw w10, place w10, target p2, pass, spin plus0, fire polaris w10 p1, intercept anti-p, draw w10, done, keep, keep]
    expect: {state: {turn: p1, turns: 2}}
  - name: N9 doomsday in a retaliation discards every card
    edition: spinner
    position:
      turn: p1
      players:
        - {population: 90, hand: [prop5], queue: [w20, w10], carrier: atlas}
        - {population: 5, hand: [saturn, w100, b70], queue: [w10, w10]}
        - {population: 90, hand: [], queue: [w10, w10], carrier: b70, lost_turns: 1}
    moves: [draw w10, place w10, target p2, pass, spin plus0, fire saturn w100 p1, pass, spin triple]
    expect: {over: true, winners: [], state: {war: true, players: [{hand: [], queue: []}, {hand: [], carrier: null}, {population: 0, carrier: null, lost_turns: 0}]}}
  - name: N7 firing a missile discards the bomber that is up
    position:
      turn: p1
      players:
        - {population: 90, hand: [], queue: [w20, w10], carrier: atlas}
        - {population: 5, hand: [b70, polaris, w20], queue: [w10, w10]}
    moves: [draw w10, place w10, target p2, pass, roll 2 2, fire b70 w10 p1, pass, roll 2 2, fire polaris w10 p1, pass, roll 2 2]
    expect: {legal: [done], state: {players: [{}, {carrier: null, hand: [w20]}]}}
  - name: N8 nothing is tidied at the end
    position:
      turn: p1
      players:
        - {population: 2, hand: [prop5], queue: [w20, w10], carrier: atlas}
        - {population: 5, hand: [b70], queue: [w10, w10]}
    moves: [draw w10, place w10, target p2, pass, roll 2 2, fire b70 w10 p1, pass, roll 2 2]
    expect: {over: true, state: {war: true, players: [{hand: [prop5, w10, w10], queue: []}, {carrier: b70, load: 10, hand: [w10]}]}}
  - name: N6 the load grows only when the attack ends
    position:
      turn: p1
      players:
        - {population: 30, hand: [], queue: [w20, w10], carrier: b70, load: 30}
        - {population: 30, hand: [], queue: [w10, w10]}
    moves: [draw w10, place w10, target p2, pass]
    expect: {state: {in_play: w20, players: [{carrier: b70, load: 30}, {}]}}
  - name: N6 a full bomber is discarded
    position:
      turn: p1
      players:
        - {population: 30, hand: [], queue: [w20, w10], carrier: b70, load: 30}
        - {population: 30, hand: [], queue: [w10, w10]}
    moves: [draw w10, place w10, target p2, pass, roll 1 2]
    expect: {state: {players: [{carrier: null, load: 0}, {population: 30}]}}
  - name: carrier_waits keeps a carrier through propaganda and a warhead that is too big
    edition: {extends: dice, carrier_waits: true}
    position:
      turn: p1
      players:
        - {population: 30, hand: [], queue: [prop5, w50], carrier: atlas}
        - {population: 30, hand: [], queue: [w10, w10], lost_turns: 2}
    moves: [draw w20, place w20, target p2, draw w10, place w10, draw w10, place w10]
    expect: {legal: [hold, target p2], state: {in_play: w20, players: [{carrier: atlas}, {}]}}
  - name: carrier_waits lets another carrier take the place
    edition: {extends: dice, carrier_waits: true}
    position:
      turn: p1
      players:
        - {population: 30, hand: [], queue: [polaris, w10], carrier: b70, load: 10}
        - {population: 30, hand: [], queue: [w10, w10]}
    moves: [draw w20, place w20]
    expect: {state: {players: [{carrier: polaris, load: 0}, {}]}}
  - name: pairs reads a listed pair
    edition: {extends: dice, chance: pairs, results: [{id: big, times: 3, pairs: [[2, 1], [3, 4]]}, {id: plain, times: 1, pairs: [
              [1, 1], [1, 2], [1, 3], [1, 4], [1, 5], [1, 6], [2, 2], [2, 3], [2, 4], [2, 5], [2, 6], [3, 3], [3, 5], [3, 6], [4, 4], [4, 5], [4, 6], [5, 5], [5, 6], [6, 6]]}]}
    position:
      turn: p1
      players:
        - {population: 30, hand: [], queue: [w20, w10], carrier: atlas}
        - {population: 30, hand: [], queue: [w10, w10]}
    moves: [draw w10, place w10, target p2, pass, roll 2 1]
    expect: {state: {players: [{}, {population: 15}]}}
  - name: pairs reads the reverse of a pair, where it is listed too
    edition: {extends: dice, chance: pairs, results: [{id: big, times: 3, pairs: [[2, 1], [3, 4]]}, {id: plain, times: 1, pairs: [
              [1, 1], [1, 2], [1, 3], [1, 4], [1, 5], [1, 6], [2, 2], [2, 3], [2, 4], [2, 5], [2, 6], [3, 3], [3, 5], [3, 6], [4, 4], [4, 5], [4, 6], [5, 5], [5, 6], [6, 6]]}]}
    position:
      turn: p1
      players:
        - {population: 30, hand: [], queue: [w20, w10], carrier: atlas}
        - {population: 30, hand: [], queue: [w10, w10]}
    moves: [draw w10, place w10, target p2, pass, roll 1 2]
    expect: {state: {players: [{}, {population: 25}]}}
  - name: pairs reads the reverse of a pair, where it is not
    edition: {extends: dice, chance: pairs, results: [{id: big, times: 3, pairs: [[2, 1], [3, 4]]}, {id: plain, times: 1, pairs: [
              [1, 1], [1, 2], [1, 3], [1, 4], [1, 5], [1, 6], [2, 2], [2, 3], [2, 4], [2, 5], [2, 6], [3, 3], [3, 5], [3, 6], [4, 4], [4, 5], [4, 6], [5, 5], [5, 6], [6, 6]]}]}
    position:
      turn: p1
      players:
        - {population: 30, hand: [], queue: [w20, w10], carrier: atlas}
        - {population: 30, hand: [], queue: [w10, w10]}
    moves: [draw w10, place w10, target p2, pass, roll 4 3]
    expect: {state: {players: [{}, {population: 15}]}}
  - name: the spinner never stops on a result with no share
    edition: {extends: spinner, results: [{id: never, times: 0}, {id: hit, times: 1, share: 3}]}
    position:
      turn: p1
      players:
        - {population: 30, hand: [], queue: [w20, w10], carrier: atlas}
        - {population: 30, hand: [], queue: [w10, w10]}
    moves: [draw w10, place w10, target p2, pass]
    expect: {legal: [spin hit], weights: [3]}
