# Type of 14 points or more, in strong contrast.
colours:
  text: "#000000"  # on paper, on tint and on tiles
  muted: "#000000"  # side remarks and window numbers
  heading: "#00245e"  # headings, lines and the frame's pattern
  main: "#00245e"  # the cover, the wheel's rim and the board's backdrop
  accent: "#ffd500"  # trimmings
  tint: "#fff6cc"  # a pale fill behind text
  tile: "#ffffff"  # a window with a letter in it
  blank: "#1c4690"  # an unused window
  # Wedges, notes and tabs. Dark and light take turns, so that they differ on a grey copy too.
  palette: ["#00245e", "#ffd500", "#9b111e", "#ffd9c2", "#00502d", "#bfe6ff"]
ornament: none
lettering: sans
outlines: false  # whether large areas are left white, to save ink
text_scale: 1.75  # the smallest print is 8 points times this
