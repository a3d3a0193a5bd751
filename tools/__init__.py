"""The only door to a campaign: the tool registry and the store."""
