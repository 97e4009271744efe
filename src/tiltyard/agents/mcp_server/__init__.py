"""`tiltyard mcp`: the lab and play as tools for an agent."""
