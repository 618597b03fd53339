"""Games as numbered logs, and what is kept of them once they are over."""
