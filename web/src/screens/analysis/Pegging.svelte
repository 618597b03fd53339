<!-- @component /analysis/pegging scores cards as they were laid, with no hands, to settle a dispute. -->
<script lang="ts">
  import { untrack } from "svelte";
  import type { Pegging } from "../../api/protocol";
  import { Query } from "../../api/query.svelte";
  import Button from "../../ui/controls/Button.svelte";
  import { doubleTap } from "../../ui/doubleTap.svelte";
  import Actions from "../../ui/page/Actions.svelte";
  import Columns from "../../ui/page/Columns.svelte";
  import Page from "../../ui/page/Page.svelte";
  import Sheet from "../../ui/page/Sheet.svelte";
  import Trouble from "../../ui/page/Trouble.svelte";
  import { router } from "../../ui/router.svelte";
  import { cardName, linesSaid } from "../../ui/words";
  import CardKeys from "./CardKeys.svelte";
  import ScoreRows from "./ScoreRows.svelte";

  const MOST_CARDS = 16;

  let cards = $state.raw<string[]>(router.query("cards")?.match(/\S+/g) ?? []);
  let refusal = $state("");
  const search = $derived(`?${new URLSearchParams({ cards: cards.join(" ") })}`);
  const query = new Query<Pegging>(() => `/analysis/pegging${search}`);
  $effect(() => router.go(untrack(() => router.path) + search, { replace: true }));

  let scored = $state.raw<Pegging["cards"]>([]);
  $effect(() => void (query.value && (scored = query.value.cards)));
  const last = $derived(scored.at(-1));
  const rows = $derived(
    scored.map(({ card, count, lines }, place) => {
      const isNew = place > 0 && count <= scored[place - 1].count;
      return { label: isNew ? "New count:" : "", cards: [card], count, lines };
    }),
  );

  function change(next: string[], why = ""): void {
    doubleTap.guard();
    [cards, refusal] = [next, why];
  }

  function add(rank: string): void {
    if (cards.length >= MOST_CARDS)
      change(cards, `No deal has more than ${MOST_CARDS} cards laid.`);
    else if (cards.filter((card) => card[0] === rank).length < 4) change([...cards, rank]);
    else change(cards, `That would be a fifth ${cardName(rank)}, and a deck has only four.`);
  }
</script>

<Page title="Pegging" back="/analysis">
  <Columns>
    {#snippet left()}
      <Sheet>
        <p role="status">
          <b>
            {#if last}
              The {cardName(last.card)} makes {last.count}{last.points
                ? `, and pegs ${last.points}: ${linesSaid(last.lines)}.`
                : ", and pegs nothing."}
            {:else}Tap everyone’s cards, in the order that they were laid.{/if}
          </b>
        </p>
        <CardKeys suited={false} oncard={add} />
        {#if refusal}<p class="trouble" role="alert">{refusal}</p>{/if}
        <Trouble {query} />
        <Actions>
          <Button icon="undo" busy={!cards.length} onclick={() => change(cards.slice(0, -1))}>
            Step back
          </Button>
          <Button onclick={() => change([])}>Clear</Button>
        </Actions>
      </Sheet>
    {/snippet}
    {#snippet right()}
      <Sheet title="The score">
        {#if rows.length}<ScoreRows {rows} />{/if}
        <p class="aside">
          A card that would pass 31 starts a new count. Whoever lays last in a count short of 31
          also pegs 1, for the go or for last card.
        </p>
      </Sheet>
    {/snippet}
  </Columns>
</Page>

<style>
  [role="status"] {
    min-height: 2.7em;
  }
</style>
