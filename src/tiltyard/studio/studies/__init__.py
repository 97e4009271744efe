"""The lab at the studio's service: its work is done in other processes, which can be stopped."""
