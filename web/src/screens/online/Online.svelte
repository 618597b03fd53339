<!-- @component The table, for a player who is seated, and otherwise the lobby. -->
<script lang="ts">
  import { socket } from "../../api/socket.svelte";
  import { offline } from "../../device/offline.svelte";
  import Loading from "../../ui/page/Loading.svelte";
  import { download } from "./download.svelte";
  import { lobby } from "./lobby/lobby.svelte";
  import { online } from "./table/game.svelte";
  import NoConnection from "./NoConnection.svelte";

  const { parts, failed } = $derived(download);
</script>

{#if !online.game && !lobby.list && offline.ready && socket.status === "lost"}
  <NoConnection />
{:else if !parts}
  <Loading {failed} />
{:else if !online.game}
  <parts.Lobby />
{:else if online.details && online.gameState.snapshot}
  {#key online.gameState.snapshot.game}<parts.OnlineTable details={online.details} />{/key}
{:else}
  <Loading />
{/if}
