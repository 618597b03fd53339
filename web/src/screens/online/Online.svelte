<!-- @component The table, for a player who is seated, and otherwise the lobby. -->
<script lang="ts">
  import { socket } from "../../api/socket.svelte";
  import { offline } from "../../device/offline.svelte";
  import Loading from "../../ui/page/Loading.svelte";
  import Lobby from "./lobby/Lobby.svelte";
  import { lobby } from "./lobby/lobby.svelte";
  import { online } from "./table/game.svelte";
  import OnlineTable from "./table/OnlineTable.svelte";
  import NoConnection from "./NoConnection.svelte";
</script>

{#if !online.game && !lobby.list && offline.ready && socket.status === "lost"}
  <NoConnection />
{:else if !online.game}
  <Lobby />
{:else if online.details && online.gameState.snapshot}
  {#key online.gameState.snapshot.game}<OnlineTable details={online.details} />{/key}
{:else}
  <Loading />
{/if}
