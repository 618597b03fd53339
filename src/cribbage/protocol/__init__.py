"""Every message of protocol v2, in types of its own. The page's types are generated from these.

What a client sends is in `requests`, and is checked by pydantic. What it is sent needs only the
standard library, so that a browser can build the same messages.
"""

VERSION = 2
VERSIONS = (1, VERSION)
