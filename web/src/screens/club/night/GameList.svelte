<!-- @component Some of a night's games. Anyone can watch one, and an organiser can rule on one. -->
<script lang="ts">
  import type { ClubGame, ClubNight } from "../../../api/protocol";
  import Button from "../../../ui/controls/Button.svelte";
  import Rows from "../../../ui/page/Rows.svelte";
  import { router } from "../../../ui/router.svelte";
  import Ruling from "../organiser/Ruling.svelte";
  import type { Visit } from "../visit.svelte";
  import { sidesIn, stateOf } from "../words";

  interface Props {
    visit: Visit;
    night: ClubNight;
    games: ClubGame[];
    label: string;
  }
  const { visit, night, games, label }: Props = $props();

  let ruling = $state.raw<ClubGame | null>(null);
  const isOwn = ({ players }: ClubGame) => players.some(({ id }) => id === visit.club?.you?.id);
  const canRuleOn = ({ players, how, state }: ClubGame) =>
    visit.isOrganiser && (players[1] || how === "online" || ["done", "void"].includes(state));
  function actionOn({ state, how }: ClubGame): string {
    if (state === "called" && how === "board") return "Score";
    return state === "done" || state === "void" ? "Correct" : "Settle";
  }
</script>

<Rows {label}>
  {#each games as game (game.number)}
    {const names = $derived(sidesIn(game, night).join(" v "))}
    {const action = $derived(actionOn(game))}
    <li>
      <p><b>{names}</b> <small>{stateOf(game, night)}</small></p>
      {#if game.link && !isOwn(game)}
        <Button aria-label="Watch {names}" onclick={() => router.go(`/watch/${game.link}`)}>
          Watch
        </Button>
      {/if}
      {#if canRuleOn(game)}
        <Button aria-label="{action} {names}" onclick={() => (ruling = game)}>{action}</Button>
      {/if}
    </li>
  {/each}
</Rows>

{#if ruling}
  {const latest = $derived(games.find(({ number }) => number === ruling?.number))}
  <Ruling
    {visit}
    {night}
    game={latest ?? ruling}
    isGone={!latest}
    onclose={() => (ruling = null)}
  />
{/if}
