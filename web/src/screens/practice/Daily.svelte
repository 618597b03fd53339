<!-- @component Today's discards, pegging or endgames. -->
<script lang="ts">
  import type { DailySet } from "../../api/protocol";
  import { Query } from "../../api/query.svelte";
  import CardNames from "../../ui/cards/CardNames.svelte";
  import Button from "../../ui/controls/Button.svelte";
  import Badge from "../../ui/grades/Badge.svelte";
  import { isSound, type Mark } from "../../ui/grades/words";
  import Actions from "../../ui/page/Actions.svelte";
  import Page from "../../ui/page/Page.svelte";
  import Pending from "../../ui/page/Pending.svelte";
  import Sheet from "../../ui/page/Sheet.svelte";
  import { router } from "../../ui/router.svelte";
  import { inWords } from "../../ui/words";
  import Puzzle from "./Puzzle.svelte";
  import { todaysSet } from "./today";

  const TITLES: Record<string, string> = { pegging: "Daily pegging", endgame: "Daily endgames" };

  const path = todaysSet();
  const kind = router.path.split("/")[2];
  const which = kind in TITLES ? `?kind=${kind}` : "";
  const query = new Query<DailySet>(() => path + which);

  /** The puzzle on the table, once it is no longer simply the first unanswered one. */
  let open = $state<number | null>(null);
  let latest = $state<Mark | null>(null);
  let given = $state<Partial<Record<number, Mark>>>({});

  const marks = $derived(query.value?.marks.map((mark, n) => mark ?? given[n] ?? null) ?? []);
  const number = $derived(open ?? marks.indexOf(null));
  const mood = $derived(latest ? (isSound(latest) ? "pleased" : "thinking") : "idle");

  function solved(mark: Mark): void {
    [open, latest] = [number, mark];
    given[number] ??= mark;
    query.refetch();
  }

  function turnTo(next: number | null): void {
    [open, latest] = [next, null];
  }
</script>

<Page
  title={TITLES[kind] ?? "Daily discards"}
  back="/practice"
  centred
  {mood}
  width={number < 0 && query.value ? 32 : 62}
>
  {#if !query.value}
    <Pending {query} words="Dealing today’s hands…" />
  {:else if number >= 0}
    {#key number}
      <Puzzle puzzle={query.value.puzzles[number]} path="{path}/{number}{which}" onsolved={solved}>
        {#snippet intro()}
          <p>
            <b>Hand {number + 1} of {marks.length}.</b>
            Mind the score, and whose crib it is. Your first answer is the one that counts.
          </p>
        {/snippet}
        {#snippet onward(busy)}
          <Button tone="gold" {busy} onclick={() => turnTo(null)}>
            {marks.includes(null) ? "Next hand" : "See how you did"}
          </Button>
        {/snippet}
      </Puzzle>
    {/key}
  {:else}
    {const days = $derived(query.value.days_running)}
    <Sheet title="{marks.filter(isSound).length} of {marks.length} right today">
      <ol>
        {#each query.value.puzzles as { position }, place (place)}
          <li>
            <button type="button" onclick={() => turnTo(place)}>
              <CardNames cards={position.hand} />
              <Badge mark={marks[place]!} />
            </button>
          </li>
        {/each}
      </ol>
      <p>
        {#if days > 1}<b>That makes {days} days running.</b>{/if}
        Choose a hand to try it again. There will be {inWords(marks.length)} new ones tomorrow.
      </p>
      <Actions>
        <Button tone="gold" onclick={() => router.go("/practice")} {@attach (on) => on.focus()}>
          More practice
        </Button>
      </Actions>
    </Sheet>
  {/if}
</Page>

<style>
  ol {
    padding: 0;
    list-style: none;
  }
  li button {
    display: flex;
    align-items: center;
    justify-content: space-between;
    width: 100%;
    min-height: 44px;
    border-bottom: 1px solid var(--rule);
  }
  li button:hover {
    background: #fff8e2;
  }
</style>
