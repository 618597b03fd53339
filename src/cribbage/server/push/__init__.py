"""Web Push: the words, the post to a push service, and the job that keeps trying."""
