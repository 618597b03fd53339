"""Messages as the bytes of their JSON. The device has no msgspec, and uses `to_json`."""

from collections.abc import Callable

from msgspec.json import Encoder

# The hook is for a card, which is a kind of str. It refuses anything else.
encode: Callable[[object], bytes] = Encoder(enc_hook=str.__str__).encode
