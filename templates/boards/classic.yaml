# Three rows of eleven, like the boxed game. The measurements fit the frame in Spinsheet's kit.
rows: [11, 11, 11]
wrap: balanced
frame:  # millimetres from the card's top left corner, seen from the front
  card: {width: 260, height: 190}
  first_window: {left: 8, top: 16}  # of a top row as wide as the widest row
  pitch: {across: 22.5, down: 54}  # from one window's corner to the next one's
  window: {width: 19, height: 18}
  mark: {gap: 0, height: 5}  # the slit under each window
  label: {left: 8, top: 4, width: 120, height: 8}
