<!-- @component A night's standings. A tap on a player shows their card, and explains any tie-break. -->
<script lang="ts">
  import type { ClubNight } from "../../../api/protocol";
  import Button from "../../../ui/controls/Button.svelte";
  import { isolated } from "../../../ui/names";
  import Actions from "../../../ui/page/Actions.svelte";
  import { listed, plural } from "../../../ui/words";
  import Ranking from "../parts/Ranking.svelte";
  import type { Visit } from "../visit.svelte";
  import { CARD_KEY, cardSaid, cardText } from "../words";
  import PlayerCard from "./PlayerCard.svelte";

  const { visit, night }: { visit: Visit; night: ClubNight } = $props();

  let picked = $state("");
  const rows = $derived(
    night.standings.map(({ id, name, place, card, games }) => ({
      ...{ id, name, place, figure: cardText(card) },
      note: night.is_over && games === night.games_each ? "" : plural(games, "game"),
      said: `${place}, ${name}: ${cardSaid(card)}, after ${plural(games, "game")}`,
    })),
  );
</script>

{#if night.stage === "check_in"}
  <p>{listed(rows.map(({ name }) => isolated(name)))}{night.is_whole ? "." : ", among others."}</p>
{:else}
  <p class="aside">{CARD_KEY}. Tap a name to see why they are there.</p>
  <Ranking label="Standings" {rows} you={visit.club?.you?.id} onpick={(id) => (picked = id)} />
{/if}
{#if !night.is_whole}
  <Actions><Button onclick={() => (visit.whole = true)}>Show everyone</Button></Actions>
{/if}

{#if picked}<PlayerCard {visit} id={night.id} member={picked} onclose={() => (picked = "")} />{/if}
