"""Reading a pack's files into one tree in which every value knows where it was written."""
