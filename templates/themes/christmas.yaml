# Red, green and gold, with fir and snow.
colours:
  text: "#1d2420"  # on paper, on tint and on tiles
  muted: "#4b5750"  # side remarks and window numbers
  heading: "#a3161f"  # headings, lines and the frame's pattern
  main: "#9c1420"  # the cover, the wheel's rim and the board's backdrop
  accent: "#f0c560"  # trimmings
  tint: "#fbf3e2"  # a pale fill behind text
  tile: "#fffdf6"  # a window with a letter in it
  blank: "#b8323b"  # an unused window
  # Wedges, notes and tabs. Dark and light take turns, so that they differ on a grey copy too.
  palette: ["#b51b27", "#fff4dc", "#14603a", "#f0c560", "#1d4e7a", "#cfe8d5"]
ornament: snow
lettering: serif
outlines: false  # whether large areas are left white, to save ink
text_scale: 1  # the smallest print is 8 points times this
