"""The table screen: a thin web front end on `Table`."""
