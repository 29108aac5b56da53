extends: party
colours:
  text: "#111111"
  muted: "#444444"
  heading: "#0b5d3b"
  main: "#0b5d3b"
  accent: "#f2c14e"
  tint: "#eef7f1"
  tile: "#ffffff"
  blank: "#2a7d59"
  palette: ["#0b5d3b", "#f2c14e", "#1d3557", "#f4e9cd"]
ornament: leaves
lettering: serif
outlines: true
text_scale: 1.25
