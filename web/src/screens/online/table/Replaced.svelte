<!-- @component Says who has taken the chair of someone who left, and asks whether to play on. -->
<script lang="ts">
  import type { View } from "../../../api/protocol";
  import Confirm from "../Confirm.svelte";
  import { earlyTaps } from "../earlyTaps.svelte";
  import type { Companion } from "./company";
  import { online } from "./game.svelte";

  const { people, view }: { people: Companion[]; view: View } = $props();

  const taps = earlyTaps(() => view.leaving_loses);
  const { sides } = $derived(online.gameState.variant);
</script>

<Confirm
  title="Play on?"
  no="Play on"
  onno={() => online.playOn()}
  yes={view.leaving_loses ? undefined : "Leave without a loss"}
  icon="leave"
  onyes={() => online.leave()}
  busy={taps.ignored}
>
  {#each people as { seat, called } (seat)}
    <b>{called} has left the table.</b>
    {view.computers[seat]}, a computer player, takes the chair{seat % sides === view.side
      ? " as your partner"
      : ""}.<br />
  {/each}
  {#if !view.leaving_loses}Until your next move, you may leave without a loss.{/if}
</Confirm>
