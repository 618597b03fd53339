"""The page in real Firefox and WebKit, which Playwright cannot drive as Debian builds them.

`firefox.launch` and `webkit.launch` each give a browser with `goto`, `evaluate`, `perform`,
`resize` and `screenshot`. A `Visitor` uses either as a person would.
"""
