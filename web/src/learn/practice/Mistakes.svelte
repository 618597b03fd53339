<!-- @component The player's own mistakes, set again as puzzles. -->
<script lang="ts">
  import type { Mistakes } from "../../connection/protocol";
  import Button from "../../parts/Button.svelte";
  import CardNames from "../../parts/CardNames.svelte";
  import { plural } from "../../parts/words";
  import { router } from "../../router.svelte";
  import { quincy } from "../../screens/quincy/game.svelte";
  import { Asked } from "../asked.svelte";
  import Actions from "../parts/Actions.svelte";
  import Page from "../parts/Page.svelte";
  import Pending from "../parts/Pending.svelte";
  import Sheet from "../parts/Sheet.svelte";
  import { dayOf, isSound, type Mark } from "../words";
  import Puzzle from "./Puzzle.svelte";

  const asked = new Asked<Mistakes>(
    () => "/practice/mistakes",
    ({ next, ungraded }) => !next && ungraded,
  );
  const puzzle = $derived(asked.value?.next);
  let latest = $state<Mark | null>(null);
  const mood = $derived(latest ? (isSound(latest) ? "pleased" : "thinking") : "idle");

  function goOn(): void {
    [latest, asked.value] = [null, null];
    asked.again();
  }
</script>

<Page
  title="Your mistakes"
  back="/practice"
  centred
  {mood}
  width={asked.value && !puzzle ? 32 : 62}
>
  {#if !asked.value || (!puzzle && asked.value.ungraded)}
    <Pending {asked} words="Quincy is going over your games…" />
  {:else if puzzle}
    <Puzzle {puzzle} path="/practice/mistakes/{puzzle.id}" onsolved={(mark) => (latest = mark)}>
      {#snippet intro()}
        <p>You were here on {dayOf(puzzle.ended_at)}, and missed something better.</p>
        <p class="aside">{plural(asked.value!.due, "puzzle")} waiting, with this one.</p>
      {/snippet}
      {#snippet footnote()}
        <p class="aside">
          In the game you chose <CardNames cards={puzzle.chosen} />.
          {isSound(latest)
            ? "Three times right, days apart, and it is learnt."
            : "It will be back."}
        </p>
      {/snippet}
      {#snippet onward(busy)}
        <Button tone="gold" {busy} onclick={goOn}>Next puzzle</Button>
        <Button {busy} onclick={() => router.go(`/review/${puzzle.game}`)}>That game</Button>
      {/snippet}
    </Puzzle>
  {:else}
    <Sheet title="Nothing waiting">
      <p>
        {#if asked.value.later}
          That is all for now. {plural(asked.value.later, "puzzle")} will come back later, to see that
          the lesson has stuck.
        {:else}
          When you make a costly choice in a game, it comes back here as a puzzle.
        {/if}
      </p>
      <Actions>
        <Button tone="gold" onclick={() => quincy.sitDown()} {@attach (play) => play.focus()}>
          Play
        </Button>
        <Button onclick={() => router.go("/practice")}>More practice</Button>
      </Actions>
    </Sheet>
  {/if}
</Page>
