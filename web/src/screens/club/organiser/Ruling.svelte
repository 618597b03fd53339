<!-- @component An organiser enters or corrects a result, or forfeits, voids or restarts a game. -->
<script lang="ts">
  import { untrack } from "svelte";
  import type { ClubGame, ClubNight } from "../../../api/protocol";
  import Choice from "../../../ui/controls/Choice.svelte";
  import ScoreFields, { TypedScore } from "../night/ScoreFields.svelte";
  import FormDialog from "../parts/FormDialog.svelte";
  import { ClubAttempt, type Visit } from "../visit.svelte";
  import { sidesIn, stateOf } from "../words";

  const RULINGS = { result: "Score", forfeit: "Forfeit", restart: "Restart", void: "Void" };
  const EFFECTS = {
    result: "",
    forfeit: "A forfeit is a loss by 10, or by the margin at an online table if that is more.",
    restart: "The two will play this game again from the start.",
    void: "It will count for nobody.",
  };

  interface Props {
    visit: Visit;
    night: ClubNight;
    game: ClubGame;
    /** It has left the list that this was opened from. */
    isGone: boolean;
    onclose: () => void;
  }
  const { visit, night, game, isGone, onclose }: Props = $props();

  const attempt = new ClubAttempt(() => visit);
  const typed = new TypedScore(untrack(() => game));
  const sides = $derived(sidesIn(game, night));
  const isBye = untrack(() => game.how === "bye");
  let ruling = $state<keyof typeof RULINGS>(
    untrack(() => (!isBye ? "result" : game.state === "void" ? "restart" : "void")),
  );

  function send(): Promise<boolean> | boolean {
    typed.wasTried = true;
    const winner = typed.winner ? { winner: Number(typed.winner) } : null;
    const facts = { result: typed.outcome, forfeit: winner, restart: {}, void: {} }[ruling];
    const path = `/nights/${night.id}/games/${game.number}/ruling`;
    return !!facts && attempt.send("POST", path, { ruling, ...facts });
  }
</script>

<FormDialog
  title="The result"
  action={!isBye ? "Save" : ruling === "void" ? "Void the bye" : "Give the bye back"}
  {attempt}
  onsubmit={send}
  {onclose}
>
  <p><b>{sides.join(" v ")}</b><br />{stateOf(game, night)}</p>
  {#if isGone && !attempt.busy}
    <p class="trouble" role="status">That game has just been settled, or paired again.</p>
  {/if}
  {#if !isBye}
    <Choice
      bare
      label="What to do"
      options={RULINGS}
      value={ruling}
      onchange={(to) => (ruling = to)}
    />
  {/if}
  {#if EFFECTS[ruling] && !isBye}<p>{EFFECTS[ruling]}</p>{/if}
  {#if ruling === "result" || ruling === "forfeit"}
    <ScoreFields {sides} {typed} onlyWinner={ruling === "forfeit"} />
  {/if}
</FormDialog>
