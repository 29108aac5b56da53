"""The game on a big screen: the board, the host's desk and the players' phones."""
