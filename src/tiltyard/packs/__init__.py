"""From a game's files to checked rules that the engine can play."""
