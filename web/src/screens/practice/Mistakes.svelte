<!-- @component The player's own mistakes, set again as puzzles. -->
<script lang="ts">
  import type { Mistakes } from "../../api/protocol";
  import { Query } from "../../api/query.svelte";
  import CardNames from "../../ui/cards/CardNames.svelte";
  import Button from "../../ui/controls/Button.svelte";
  import { dayOf, isSound, type Mark } from "../../ui/grades/words";
  import Actions from "../../ui/page/Actions.svelte";
  import Page from "../../ui/page/Page.svelte";
  import Pending from "../../ui/page/Pending.svelte";
  import Sheet from "../../ui/page/Sheet.svelte";
  import { router } from "../../ui/router.svelte";
  import { plural } from "../../ui/words";
  import { quincy } from "../quincy/game.svelte";
  import Puzzle from "./Puzzle.svelte";

  const query = new Query<Mistakes>(
    () => "/practice/mistakes",
    ({ next, ungraded }) => !next && ungraded,
  );
  const puzzle = $derived(query.value?.next);
  let latest = $state<Mark | null>(null);
  const mood = $derived(latest ? (isSound(latest) ? "pleased" : "thinking") : "idle");

  function goOn(): void {
    latest = null;
    query.reset();
  }
</script>

<Page
  title="Your mistakes"
  back="/practice"
  centred
  {mood}
  width={query.value && !puzzle ? 32 : 62}
>
  {#if !query.value || (!puzzle && query.value.ungraded)}
    <Pending {query} words="Quincy is going over your games…" />
  {:else if puzzle}
    <Puzzle {puzzle} path="/practice/mistakes/{puzzle.id}" onsolved={(mark) => (latest = mark)}>
      {#snippet intro()}
        <p>You were here on {dayOf(puzzle.ended_at)}, and missed something better.</p>
        <p class="aside">{plural(query.value!.due, "puzzle")} waiting, with this one.</p>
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
        {#if query.value.later}
          That is all for now. {plural(query.value.later, "puzzle")} will come back later, to see that
          the lesson has stuck.
        {:else}
          When you make a costly choice in a game, it comes back here as a puzzle.
        {/if}
      </p>
      <Actions>
        <Button tone="gold" onclick={() => quincy.play()} {@attach (play) => play.focus()}>
          Play
        </Button>
        <Button onclick={() => router.go("/practice")}>More practice</Button>
      </Actions>
    </Sheet>
  {/if}
</Page>
