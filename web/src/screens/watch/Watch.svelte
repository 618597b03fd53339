<!-- @component /watch/KEY: someone else's game, with no hand shown before its count. -->
<script lang="ts">
  import { untrack } from "svelte";
  import Scores from "../../table/scoring/Scores.svelte";
  import type { Player } from "../../table/seating";
  import Table from "../../table/Table.svelte";
  import Button from "../../ui/controls/Button.svelte";
  import CommonTools from "../../ui/controls/CommonTools.svelte";
  import { dialogs } from "../../ui/dialog/open.svelte";
  import { isolated, shortened } from "../../ui/names";
  import Page from "../../ui/page/Page.svelte";
  import Sheet from "../../ui/page/Sheet.svelte";
  import { router } from "../../ui/router.svelte";
  import { screen } from "../../ui/screen.svelte";
  import { Watching } from "./watching.svelte";

  const key = $derived(router.path.split("/")[2] ?? "");
  const watching = $derived(new Watching(key));
  $effect(() => {
    const each = watching;
    return untrack(() => each.follow());
  });

  const { gameState } = $derived(watching);
  const view = $derived(gameState.view);
  const players = $derived(
    (view?.computers ?? []).map((computer, seat): Player => {
      const person = watching.players[seat];
      const called = person ? isolated(shortened(person.name)) : undefined;
      if (computer) return { name: computer, inPlaceOf: called, watched: true };
      return { name: person!.name, called, seed: person!.id, watched: true };
    }),
  );
  let scoresOpen = $state(false);
</script>

{#if view && !watching.refusal}
  {#key gameState.snapshot!.game}
    <Table {gameState} {players} keys={{ l: () => (scoresOpen = true) }}>
      {#snippet toolbar()}<CommonTools />{/snippet}
      {#snippet shelf()}
        <Button icon="back" onclick={() => router.back()}>
          {screen.shape === "low" ? "Back" : "Stop watching"}
        </Button>
        <Button icon="scores" onclick={() => (scoresOpen = true)}>Scores</Button>
        <Button icon="menu" onclick={() => dialogs.open("menu")}>Menu</Button>
      {/snippet}
      {#snippet ending()}<p>If they play again, you will see it here.</p>{/snippet}
    </Table>
  {/key}
  {#if scoresOpen}<Scores {gameState} {players} onclose={() => (scoresOpen = false)} />{/if}
{:else}
  <Page title="Watching" width={30}>
    <Sheet>
      <p role="status">
        {#if watching.refusal}{watching.refusal}
        {:else if watching.found === false}No game is under way there just now. If one starts, you
          will see it here.
        {:else}Finding the table…{/if}
      </p>
    </Sheet>
  </Page>
{/if}

<style>
  p:not([role]) {
    font-weight: 700;
    text-shadow: 0 1px 2px #000a;
  }
</style>
