<!-- @component What follows a player out of the lobby: a call to answer, or word that a wait goes on. -->
<script lang="ts">
  import { notices } from "../../../player/notices.svelte";
  import { isolated } from "../../../ui/names";
  import Caller from "./Caller.svelte";
  import { lobby } from "./lobby.svelte";

  const [call, ...behind] = $derived(lobby.onScreen ? [] : lobby.calls);
  const host = $derived(lobby.onScreen ? undefined : lobby.standing?.waiting_for?.name);
  $effect(() => {
    if (host) notices.warn(`Still waiting for ${isolated(host)}. You’ll be called to the table.`);
  });
</script>

{#if call}
  {#key call.kind + call.id}<Caller {call} more={behind.length} />{/key}
{/if}
