rows: [9, 12, 9]
wrap: fill
frame:
  card: {width: 250, height: 185}
  first_window: {left: 9, top: 17.5}
  pitch: {across: 19.5, down: 52}
  window: {width: 16.5, height: 16}
  mark: {gap: 1, height: 4}
  label: {left: 10, top: 4, width: 110, height: 9}
