theme: {extends: wedding, ornament: none}
board: {extends: tv, frame: {first_window: {left: 8.5}}}
language: {extends: de-school, labels: {solutions: Antworten}}
rules: {extends: classroom, rounds: 2}
case: typed
puzzles: [{Tier: Der große Eisbär}, {Schule: Haus- / aufgaben}]
