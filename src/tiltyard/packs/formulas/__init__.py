"""From the text of a formula to the engine's nodes. Nothing is ever given to `eval`."""
