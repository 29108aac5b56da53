# Black outlines, and no filled areas but those that hide answers.
colours:
  text: "#000000"  # on paper, on tint and on tiles
  muted: "#4d4d4d"  # side remarks and window numbers
  heading: "#000000"  # headings, lines and the frame's pattern
  main: "#333333"  # the cover, the wheel's rim and the board's backdrop
  accent: "#c8c8c8"  # trimmings
  tint: "#f0f0f0"  # a pale fill behind text
  tile: "#ffffff"  # a window with a letter in it
  blank: "#5c5c5c"  # an unused window
  # Wedges, notes and tabs. Dark and light take turns, so that they differ on a grey copy too.
  palette: ["#4d4d4d", "#e0e0e0"]
ornament: none
lettering: sans
outlines: true  # whether large areas are left white, to save ink
text_scale: 1  # the smallest print is 8 points times this
