"""The `tablehand` command. Each command imports what it needs as it runs, so that `--help` is instant."""
