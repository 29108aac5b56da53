# Purple and pink, with bunting, balloons and confetti.
colours:
  text: "#231136"  # on paper, on tint and on tiles
  muted: "#594a6b"  # side remarks and window numbers
  heading: "#6a1b9a"  # headings, lines and the frame's pattern
  main: "#4f1787"  # the cover, the wheel's rim and the board's backdrop
  accent: "#ffd23f"  # trimmings
  tint: "#f7ecfd"  # a pale fill behind text
  tile: "#ffffff"  # a window with a letter in it
  blank: "#7436b5"  # an unused window
  # Wedges, notes and tabs. Dark and light take turns, so that they differ on a grey copy too.
  palette: ["#d6156c", "#ffd23f", "#007c8a", "#ff9d5c", "#7a35d1", "#b5e853", "#1f5fd6", "#ffa6dc"]
ornament: confetti
lettering: sans
outlines: false  # whether large areas are left white, to save ink
text_scale: 1  # the smallest print is 8 points times this
