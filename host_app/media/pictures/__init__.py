"""Pictures. Each format is rebuilt from the parts that are needed to draw it."""
