/** Answering the offer of a slow game, and following a link's code to wherever it now leads. */

import { request } from "../../api/http";
import type { Destination, Offer } from "../../api/protocol";
import { valueFor } from "../../player/seals";

export function lookUp(code: string): Promise<Destination> {
  return request("GET", `/links/${code}`);
}

export function addressOf({ kind, id }: Destination): string | null {
  return kind === "none" ? null : `/${kind}/${id}`;
}

/** The host sends this too, to add a value to the shuffle now that its fingerprint is known. */
export function accept({ code, fingerprint }: Offer): Promise<Destination> {
  return request("POST", `/offers/${code}/accept`, { fingerprint, value: valueFor(fingerprint) });
}
