"""Print the JSON Schema from which `npm run types` writes the page's types."""

import json
from typing import Any

from pydantic import BaseModel
from pydantic.json_schema import GenerateJsonSchema, JsonSchemaValue
from pydantic_core import core_schema

from cribbage.server.protocol.guest import GuestChange
from cribbage.server.protocol.learning import Learning
from cribbage.server.protocol.socket import ClientMessage, ServerMessage
from cribbage.server.protocol.table import ScoreSheet
from cribbage.store.statistics import Statistics


class Protocol(BaseModel):
    """Each type that is sent whole, over the socket or HTTP."""

    client: ClientMessage
    server: ServerMessage
    guest_change: GuestChange
    score_sheet: ScoreSheet
    statistics: Statistics
    learning: Learning


class _ForTypeScript(GenerateJsonSchema):
    def field_title_should_be_set(self, schema: Any) -> bool:
        return False

    def field_is_required(self, field: Any, total: bool) -> bool:
        return True

    def tuple_schema(self, schema: core_schema.TupleSchema) -> JsonSchemaValue:
        # The TypeScript generator knows only the older spelling of a fixed-length array.
        array = super().tuple_schema(schema)
        if "prefixItems" in array:
            array["items"] = array.pop("prefixItems")
        return array


if __name__ == "__main__":
    print(json.dumps(Protocol.model_json_schema(schema_generator=_ForTypeScript)))
