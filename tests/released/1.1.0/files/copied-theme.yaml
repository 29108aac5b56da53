# Blush, sage and gold, with leaves and rings.
colours:
  text: "#33272a"  # on paper, on tint and on tiles
  muted: "#655658"  # side remarks and window numbers
  heading: "#833c50"  # headings, lines and the frame's pattern
  main: "#f8e8e3"  # the cover, the wheel's rim and the board's backdrop
  accent: "#cfac66"  # trimmings
  tint: "#fbf2ef"  # a pale fill behind text
  tile: "#ffffff"  # a window with a letter in it
  blank: "#a36877"  # an unused window
  # Wedges, notes and tabs. Dark and light take turns, so that they differ on a grey copy too.
  palette: ["#9f4c61", "#f8e3dc", "#56725d", "#f3e4c3", "#5a6b8c", "#d3dfc9"]
ornament: leaves
lettering: serif
outlines: false  # whether large areas are left white, to save ink
text_scale: 1  # the smallest print is 8 points times this
