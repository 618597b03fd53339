<!-- @component A score that one of the game's players has entered, and the other has yet to agree. -->
<script lang="ts">
  import type { ClubGame, ClubNight } from "../../../api/protocol";
  import Button from "../../../ui/controls/Button.svelte";
  import Actions from "../../../ui/page/Actions.svelte";
  import Failure from "../../../ui/page/Failure.svelte";
  import { ClubAttempt, type Visit } from "../visit.svelte";
  import { opponentOf, outcomeText } from "../words";

  interface Props {
    visit: Visit;
    night: ClubNight;
    game: ClubGame;
    you: string;
    onchange: () => void;
  }
  const { visit, night, game, you, onchange }: Props = $props();

  const attempt = new ClubAttempt(() => visit);
  const path = $derived(`/nights/${night.id}/games/${game.number}`);
  const other = $derived(opponentOf(you, game, night));
  const outcome = $derived({ winner: game.winner!, loser_score: game.loser_score! });
  const sides = $derived(game.players.map(({ id }) => (id === you ? "You" : other)));
  const isOwn = $derived(game.answered === you);
  const isDisputed = $derived(game.state === "disputed");
</script>

<div role="group" aria-label="The score with {other}">
  <p role="status">
    {isOwn ? `You entered, against ${other}:` : `${other} entered:`}
    <b>{outcomeText(sides, outcome)}.</b>
    {#if isDisputed}You two disagree, so it has gone to the organiser.
    {:else if isOwn}It counts once {other} or an organiser confirms it.{/if}
  </p>
  <Actions>
    {#if isOwn}
      <Button onclick={onchange}>Change the score</Button>
    {:else}
      <Button
        tone={isDisputed ? "cream" : "gold"}
        busy={attempt.busy}
        onclick={() => attempt.send("PUT", `${path}/score`, outcome)}
      >
        {isDisputed ? "It was right after all" : "That’s right"}
      </Button>
      {#if !isDisputed}
        <Button busy={attempt.busy} onclick={() => attempt.send("POST", `${path}/dispute`)}>
          That’s wrong
        </Button>
      {/if}
    {/if}
  </Actions>
  <Failure {attempt} />
</div>

<style>
  div {
    display: grid;
    grid-template-columns: 100%;
    gap: 0.5rem;
    padding: 0.6rem 0.6rem 0.8rem;
    border: 2px solid var(--wood);
    border-radius: 0.5rem;
    background: var(--card);
    overflow-wrap: anywhere;
  }
  b {
    display: block;
    font-size: 1.25rem;
    font-weight: 800;
  }
</style>
