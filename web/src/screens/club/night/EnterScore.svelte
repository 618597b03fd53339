<!-- @component A player enters the score of a game on a real board. -->
<script lang="ts">
  import { untrack } from "svelte";
  import type { ClubGame, ClubNight } from "../../../api/protocol";
  import FormDialog from "../parts/FormDialog.svelte";
  import { ClubAttempt, type Visit } from "../visit.svelte";
  import { outcomeText, sidesIn } from "../words";
  import ScoreFields, { TypedScore } from "./ScoreFields.svelte";

  interface Props {
    visit: Visit;
    night: ClubNight;
    game: ClubGame;
    you: string;
    onclose: () => void;
  }
  const { visit, night, game, you, onclose }: Props = $props();

  const attempt = new ClubAttempt(() => visit);
  const typed = new TypedScore(untrack(() => game));
  const sides = $derived(
    sidesIn(game, night).map((name, side) => (game.players[side].id === you ? "You" : name)),
  );

  function send(): Promise<boolean> | boolean {
    typed.wasTried = true;
    const path = `/nights/${night.id}/games/${game.number}/score`;
    return !!typed.outcome && attempt.send("PUT", path, typed.outcome);
  }
</script>

<FormDialog title="The score" action="Send the score" {attempt} onsubmit={send} {onclose}>
  {#if game.winner !== null && game.answered !== you}
    <p role="status">
      {game.state === "done" ? "It has been settled" : "Your opponent has entered"}:
      <b>{outcomeText(sides, { winner: game.winner, loser_score: game.loser_score! })}.</b>
    </p>
  {/if}
  <ScoreFields {sides} {typed} />
</FormDialog>
