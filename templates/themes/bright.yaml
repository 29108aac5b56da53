# Strong colours and stars, like a game from a shop.
colours:
  text: "#14182b"  # on paper, on tint and on tiles
  muted: "#4a5068"  # side remarks and window numbers
  heading: "#1444a8"  # headings, lines and the frame's pattern
  main: "#1444a8"  # the cover, the wheel's rim and the board's backdrop
  accent: "#ffc928"  # trimmings
  tint: "#e9f0fd"  # a pale fill behind text
  tile: "#ffffff"  # a window with a letter in it
  blank: "#2f68d6"  # an unused window
  # Wedges, notes and tabs. Dark and light take turns, so that they differ on a grey copy too.
  palette: ["#d62839", "#ffc928", "#1769d1", "#ff9f45", "#0b8043", "#7fd8f7", "#7b3fb5", "#ffa8cb"]
ornament: stars
lettering: sans
outlines: false  # whether large areas are left white, to save ink
text_scale: 1  # the smallest print is 8 points times this
