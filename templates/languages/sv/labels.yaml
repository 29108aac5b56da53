phrase: Uttryck
