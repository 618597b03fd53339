"""Reviews, grading and puzzles, and the threads that do the engine's work."""
