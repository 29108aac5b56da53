"""What people see in a terminal: boards, problems and the game screens."""
