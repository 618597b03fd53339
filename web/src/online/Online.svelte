<!-- @component The match, for a player who is seated, and otherwise the lobby. -->
<script lang="ts">
  import Waiting from "../screens/Waiting.svelte";
  import Lobby from "./lobby/Lobby.svelte";
  import { match } from "./match/match.svelte";
  import MatchTable from "./match/MatchTable.svelte";
</script>

{#if !match.game}
  <Lobby />
{:else if match.facts && match.sitting.game}
  {#key match.sitting.game.game}<MatchTable facts={match.facts} />{/key}
{:else}
  <Waiting />
{/if}
