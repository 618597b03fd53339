"""The server under load. Each module that can be run measures one of the targets."""
