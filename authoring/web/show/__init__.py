"""The game on a big screen: the board, the host controls and the players' phones."""
