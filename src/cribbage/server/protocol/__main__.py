from cribbage.protocol.schema import print_schema

print_schema()
