<!-- @component /analysis. The whole position is in the address, so that it can be shared. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { notices } from "../../../player/notices.svelte";
  import Button from "../../../ui/controls/Button.svelte";
  import Actions from "../../../ui/page/Actions.svelte";
  import Columns from "../../../ui/page/Columns.svelte";
  import Page from "../../../ui/page/Page.svelte";
  import Sheet from "../../../ui/page/Sheet.svelte";
  import Trouble from "../../../ui/page/Trouble.svelte";
  import { router } from "../../../ui/router.svelte";
  import { screen } from "../../../ui/screen.svelte";
  import { cardNames, linesSaid } from "../../../ui/words";
  import ScoreRows from "../ScoreRows.svelte";
  import { namesIn } from "../words";
  import Advice from "./Advice.svelte";
  import Entry from "./Entry.svelte";
  import Keeping from "./Keeping.svelte";
  import { Line } from "./line.svelte";
  import Start from "./Start.svelte";

  const line = new Line();
  const { board, entered } = $derived(line);
  const names = $derived(namesIn(entered.variant));

  const rows = $derived(
    (board?.sheet ?? []).map(({ what, seat, cards, count, lines }) => {
      const [who, whose] = [names[seat], seat ? `${names[seat]}’s` : "Your"];
      const label = { starter: "Starter", play: who, point: who, go: `${who}: go` }[what as string];
      return { label: label ?? `${whose} ${what}`, cards, count: count || null, lines };
    }),
  );
  const latest = $derived.by(() => {
    const row = rows.findLast(({ cards, lines }) => cards.length || lines.length);
    const scored = row?.lines.length ? `: ${linesSaid(row.lines)}` : "";
    return row ? `${row.label}, ${cardNames(row.cards)}${scored}.` : "";
  });
  $effect(() => void (latest && untrack(() => notices.announce(latest))));
</script>

<Page title="Analysis">
  <Columns pinned={screen.shape === "wide"}>
    {#snippet left()}
      <Sheet>
        <Start {line} />
        {#if board}<Entry {line} {board} />{:else if !line.query.error}<p role="status">
            Setting out the board…
          </p>{/if}
        <Trouble query={line.query} />
        {#if !board && line.query.error}<Button onclick={() => line.startAgain()}>
            Start again
          </Button>{/if}
      </Sheet>
    {/snippet}
    {#snippet right()}
      {#if board?.withheld}<Sheet><p class="trouble">{board.withheld}</p></Sheet>{/if}
      {#if board?.advice}<Advice
          advice={board.advice}
          variant={entered.variant}
          dealer={board.dealer}
        />{/if}
      {#if rows.length}<Sheet title="The score"><ScoreRows {rows} /></Sheet>{/if}
      {#if board && entered.cards.length}<Keeping {line} {board} />{/if}
      <Sheet title={entered.cards.length ? "More" : "What this is for"}>
        {#if !entered.cards.length}
          <p>
            Enter a hand, or a whole game, from a real board. You need only the cards that you saw.
            Each is scored as you go, and Quincy says what he would do.
          </p>
        {/if}
        <Actions>
          {#if entered.cards.length >= entered.variant.dealt}
            <Button onclick={() => router.go("/analysis/pegging")}>Just score the pegging</Button>
          {/if}
          <Button
            onclick={() =>
              router.go(
                `/analysis/chances?dealer=${board?.dealer ?? 0}&scores=${board?.scores.join("+") ?? ""}`,
              )}
          >
            Chances from every score
          </Button>
        </Actions>
      </Sheet>
    {/snippet}
  </Columns>
</Page>
