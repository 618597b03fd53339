import json

from cribbage.engine.compiler.webassembly import DESCRIPTION
from scripts.build_kernels import sources_digest


def test_the_devices_kernels_were_built_from_todays_sources():
    """If not, run scripts/build_kernels.py as its first lines say."""
    assert json.loads(DESCRIPTION.read_bytes())["sources"] == sources_digest()
