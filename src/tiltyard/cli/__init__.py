"""The command line. It parses and prints; it holds no rule and no statistic."""
