<!-- @component Word of a lost connection, or of something that the server refused. -->
<script lang="ts">
  import { socket } from "../api/socket.svelte";
  import { notices } from "../player/notices.svelte";

  /** A connection that comes back within this long is not worth a mention. */
  const GRACE = 1200;

  let lingering = $state(false);
  $effect(() => {
    lingering = false;
    if (socket.status !== "lost") return;
    const timer = setTimeout(() => (lingering = true), GRACE);
    return () => clearTimeout(timer);
  });

  const connection = $derived.by(() => {
    if (socket.status === "banned") return socket.refusal || "This store is closed to you.";
    if (lingering) return socket.refusal || "Reconnecting… Your game is safe.";
    return "";
  });
</script>

<div role="status">
  {#each new Set([connection, notices.banner]) as text (text)}
    {#if text}<p class="paper">{text}</p>{/if}
  {/each}
</div>

<style>
  div {
    position: fixed;
    z-index: 20;
    inset: calc(var(--safe-top) + var(--touch) + 0.6rem) 0.5rem auto;
    display: grid;
    gap: 0.3rem;
    justify-items: center;
    pointer-events: none;
  }
  p {
    max-width: 34rem;
    padding: 0.5rem 1.1rem;
    border: 2px solid var(--gold);
    border-radius: 0.6rem;
    box-shadow: var(--raised);
    font-weight: 700;
    text-align: center;
  }
</style>
