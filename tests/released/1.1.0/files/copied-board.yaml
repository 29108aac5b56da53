# Four rows, like the television board. The measurements fit the frame in Spinsheet's kit.
rows: [12, 14, 14, 12]
wrap: fill
frame:  # millimetres from the card's top left corner, seen from the front
  card: {width: 260, height: 190}
  first_window: {left: 8.1, top: 16.5}  # of a top row as wide as the widest row
  pitch: {across: 17.6, down: 40}  # from one window's corner to the next one's
  window: {width: 15, height: 13}
  mark: {gap: 0, height: 4}  # the slit under each window
  label: {left: 8, top: 4, width: 120, height: 8}
