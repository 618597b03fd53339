<script lang="ts">
  import type { PastGame } from "../../api/protocol";
  import { timeOf } from "../../ui/grades/words";
  import GameRow from "./GameRow.svelte";
  import { companyIn, gameIn, outcomeOf } from "./words";

  /** `waiting` is for a game of this device's that the server does not have yet. */
  const { game, waiting = false }: { game: PastGame; waiting?: boolean } = $props();

  const about = $derived([
    companyIn(game),
    timeOf(game.ended_at),
    game.skunk && "a skunk",
    game.aided && "with help",
    game.in_play && "the others are still playing",
    game.on_device && (waiting ? "waiting to be sent" : "played on a device"),
  ]);
</script>

<GameRow
  address="/review/{game.id}"
  outcome={game.outcome}
  main={outcomeOf(game)}
  kind={gameIn(game)}
  about={about.filter(Boolean).join(", ")}
  figure={game.choices ? `${Math.round((100 * game.sound!) / game.choices)}%` : ""}
/>
