from argparse import ArgumentParser

from cribbage.protocol import VERSIONS
from cribbage.protocol.schema import print_schema

parser = ArgumentParser(description="Print the protocol's JSON Schema.")
parser.add_argument("--version", type=int, choices=VERSIONS, default=1)
print_schema(parser.parse_args().version)
