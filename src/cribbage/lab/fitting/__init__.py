"""The stages of `cribbage fit` for two players."""
