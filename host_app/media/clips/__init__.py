"""Sound and video. Only the containers are rebuilt, and nothing is encoded again."""
