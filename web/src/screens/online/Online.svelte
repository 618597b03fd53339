<!-- @component The match, for a player who is seated, and otherwise the lobby. -->
<script lang="ts">
  import Loading from "../../ui/page/Loading.svelte";
  import Lobby from "./lobby/Lobby.svelte";
  import { match } from "./match/match.svelte";
  import MatchTable from "./match/MatchTable.svelte";
</script>

{#if !match.game}
  <Lobby />
{:else if match.details && match.gameState.snapshot}
  {#key match.gameState.snapshot.game}<MatchTable details={match.details} />{/key}
{:else}
  <Loading />
{/if}
