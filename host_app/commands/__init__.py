"""The parts of the `sandglass` command."""
