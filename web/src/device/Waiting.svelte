<!-- @component Says that figures from the server may be behind, and by how many games. -->
<script lang="ts">
  import { socket } from "../api/socket.svelte";
  import { offline } from "./offline.svelte";
  import { sending } from "./sending.svelte";

  const count = $derived(sending.waiting.length);
  const lastKnown = $derived(offline.ready && socket.status !== "open");
</script>

{#if count || lastKnown}
  <p role="status">
    {#if lastKnown}There is no connection, so this is as it was when there last was one.{/if}
    {#if count}<b>{count === 1 ? "1 game is" : `${count} games are`} waiting to be sent.</b>{/if}
  </p>
{/if}

<style>
  p {
    padding: 0.4rem 0.7rem;
    border-left: 0.3rem solid var(--gold);
    border-radius: 0.3rem;
    background: #fff3cd;
  }
</style>
