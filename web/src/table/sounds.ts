import type { View } from "../api/protocol";
import type { Sound } from "../art/sound";
import type { Moment } from "./state/steps";

export function soundOf(moment: Moment, view: View): Sound | null {
  switch (moment.kind) {
    case "gathering":
      return "shuffle";
    case "dealt":
      return "deal";
    case "cut_shown":
    case "discarded":
    case "starter_turned":
    case "laid":
    case "shown":
    case "undone":
      return "card";
    case "line":
      return moment.skipped ? null : "points";
    case "scored":
      return "peg";
    case "counted":
      return moment.show.verdict?.total ? "peg" : null;
    case "ended":
      return view.result?.winner === view.side ? "win" : "lose";
    default:
      return null;
  }
}
