"""Games that are read from their log for each request: slow ones, and any that is watched."""
