"""Tables in CSV, TSV and xlsx files, read into the same located tree as YAML."""
