<!-- @component The match, for a player who is seated, and otherwise the lobby. -->
<script lang="ts">
  import { socket } from "../../api/socket.svelte";
  import { offline } from "../../device/offline.svelte";
  import Loading from "../../ui/page/Loading.svelte";
  import Lobby from "./lobby/Lobby.svelte";
  import { lobby } from "./lobby/lobby.svelte";
  import { match } from "./match/match.svelte";
  import MatchTable from "./match/MatchTable.svelte";
  import NoConnection from "./NoConnection.svelte";
</script>

{#if !match.game && !lobby.list && offline.ready && socket.status === "lost"}
  <NoConnection />
{:else if !match.game}
  <Lobby />
{:else if match.details && match.gameState.snapshot}
  {#key match.gameState.snapshot.game}<MatchTable details={match.details} />{/key}
{:else}
  <Loading />
{/if}
