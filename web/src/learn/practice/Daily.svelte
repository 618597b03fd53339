<!-- @component Today's five discards. -->
<script lang="ts">
  import type { DailySet } from "../../connection/protocol";
  import Button from "../../parts/Button.svelte";
  import CardNames from "../../parts/CardNames.svelte";
  import { router } from "../../router.svelte";
  import { Asked } from "../asked.svelte";
  import Actions from "../parts/Actions.svelte";
  import Badge from "../parts/Badge.svelte";
  import Page from "../parts/Page.svelte";
  import Pending from "../parts/Pending.svelte";
  import Sheet from "../parts/Sheet.svelte";
  import { isSound, type Mark } from "../words";
  import Puzzle from "./Puzzle.svelte";
  import { todaysSet } from "./today";

  const path = todaysSet();
  const asked = new Asked<DailySet>(() => path);

  /** The puzzle on the table, once it is no longer simply the first unanswered one. */
  let open = $state<number | null>(null);
  let latest = $state<Mark | null>(null);
  let given = $state<Partial<Record<number, Mark>>>({});

  const marks = $derived(asked.value?.marks.map((mark, n) => mark ?? given[n] ?? null) ?? []);
  const number = $derived(open ?? marks.indexOf(null));
  const mood = $derived(latest ? (isSound(latest) ? "pleased" : "thinking") : "idle");

  function solved(mark: Mark): void {
    [open, latest] = [number, mark];
    given[number] ??= mark;
    asked.again();
  }

  function turnTo(next: number | null): void {
    [open, latest] = [next, null];
  }
</script>

<Page
  title="Daily discards"
  back="/practice"
  centred
  {mood}
  width={number < 0 && asked.value ? 32 : 62}
>
  {#if !asked.value}
    <Pending {asked} words="Dealing today’s hands…" />
  {:else if number >= 0}
    {#key number}
      <Puzzle puzzle={asked.value.puzzles[number]} path="{path}/{number}" onsolved={solved}>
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
    {const days = $derived(asked.value.days_running)}
    <Sheet title="{marks.filter(isSound).length} of {marks.length} right today">
      <ol>
        {#each asked.value.puzzles as { position }, place (place)}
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
        Choose a hand to try it again. There will be five new ones tomorrow.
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
