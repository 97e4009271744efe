"""A scenario as episodes for agents, whichever library asks for them."""
