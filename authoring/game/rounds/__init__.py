"""One kind of round a file. Each has `begin`, `legal` and `play`, and is listed in the engine.

`play` gets only moves whose verb is legal. A round ends by leaving a state that awaits nothing.
"""
