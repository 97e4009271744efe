"""The words of the pack format, as records. Reading and the JSON Schema both follow them."""
