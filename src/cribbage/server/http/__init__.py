"""Requests over HTTP: the checks on them, the API's routes, and the page's files."""
