"""The tools of Denial of Service, and the words for what they report."""
