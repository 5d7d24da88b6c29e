"""What the room gets in place of a host's file: the same to see and hear, with no tags."""
