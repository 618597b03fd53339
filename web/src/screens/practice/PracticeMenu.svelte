<!-- @component The kinds of practice, and how each stands. -->
<script lang="ts">
  import type { DailySet, Mistakes } from "../../api/protocol";
  import { Query } from "../../api/query.svelte";
  import CardRow from "../../ui/cards/CardRow.svelte";
  import Button from "../../ui/controls/Button.svelte";
  import Page from "../../ui/page/Page.svelte";
  import Sheet from "../../ui/page/Sheet.svelte";
  import { router } from "../../ui/router.svelte";
  import { plural } from "../../ui/words";
  import { readRuns, runsSaid } from "./runs";
  import { todaysSet } from "./today";

  const UNKNOWN = "Cannot be looked up just now.";

  // One after another, as a guest has only so many places in the engine's queue.
  const daily = new Query<DailySet>(todaysSet);
  const setAfter = (last: Query<DailySet>, kind: string) =>
    new Query<DailySet>(() => (last.value || last.error ? `${todaysSet()}?kind=${kind}` : null));
  const pegging = setAfter(daily, "pegging");
  const endgame = setAfter(pegging, "endgame");
  const mistakes = new Query<Mistakes>(
    () => "/practice/mistakes",
    ({ ungraded }) => ungraded,
  );

  function today({ value, error }: Query<DailySet>): string {
    if (!value) return error && UNKNOWN;
    const { marks, days_running } = value;
    const left = marks.filter((mark) => !mark).length;
    const run = days_running > 1 ? ` ${days_running} days running!` : "";
    return `${left ? `${left} to do today.` : "Done for today."}${run}`;
  }
  const waiting = $derived.by(() => {
    if (mistakes.error) return UNKNOWN;
    if (!mistakes.value) return "";
    const { due, ungraded } = mistakes.value;
    if (due) return `${plural(due, "puzzle")} waiting.`;
    return ungraded ? "Going over your games…" : "None waiting.";
  });

  const kinds = $derived([
    {
      path: "daily",
      title: "Daily discards",
      about: "Five hands a day, the same for everyone. Which two would you throw?",
      picture: { cards: ["2C", "5H", "5S", "9D", "JC", "KH"], lifted: ["2C", "9D"] },
      news: today(daily),
      action: "Today’s hands",
    },
    {
      path: "pegging",
      title: "Daily pegging",
      about: "Three a day, in the middle of the play. The obvious card is not the best.",
      picture: { cards: ["3S", "6H", "7D", "KC"], lifted: ["KC"] },
      news: today(pegging),
      action: "Today’s pegging",
    },
    {
      path: "endgame",
      title: "Daily endgames",
      about: "Three a day, in the last holes, where the score changes everything.",
      picture: { cards: ["AS", "2H", "4D", "9C"], lifted: ["2H"] },
      news: today(endgame),
      action: "Today’s endgames",
    },
    {
      path: "mistakes",
      title: "Your own mistakes",
      about: "The costly choices from your games come back, until you have the knack of them.",
      picture: { cards: ["4D", "5C", "8S", "QH"], lifted: ["4D"] },
      news: waiting,
      action: "Try them again",
    },
    {
      path: "count",
      title: "Counting",
      about: "Find every fifteen, pair and run, so that muggins never catches you.",
      picture: { cards: ["6S", "7H", "8C", "8D"], starter: "JS", lifted: ["7H", "8C"] },
      news: runsSaid(readRuns()) || "Always a fresh hand.",
      action: "Count a hand",
    },
  ]);
</script>

<Page title="Practice" centred>
  <div class="kinds">
    {#each kinds as { path, title, about, picture, news, action } (path)}
      <Sheet {title}>
        <div class="kind">
          <div class="picture" aria-hidden="true"><CardRow {...picture} /></div>
          <p>{about}</p>
          <p class="news">{news}</p>
          <Button tone="gold" onclick={() => router.go(`/practice/${path}`)}>{action}</Button>
        </div>
      </Sheet>
    {/each}
  </div>
</Page>

<style>
  .kinds {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, max(14.5rem, 30%)), 1fr));
    gap: var(--gap);
  }
  .kinds > :global(section) {
    grid-template-rows: auto 1fr;
  }
  .kind {
    display: grid;
    grid-template-rows: auto 1fr auto auto;
    gap: 0.6rem;
  }
  .picture {
    --card-width: min(4.6rem, 10.5dvh, 6vw);
    --card-overlap: -0.52;
    padding: 0.7rem 0;
    border-radius: 0.5rem;
    background: radial-gradient(var(--table), var(--table-dark));
    box-shadow: inset 0 1px 5px #0009;
    text-align: center;
  }
  .news {
    min-height: 1.35em;
    font-weight: 800;
  }
  @media (max-height: 519px) {
    .picture {
      padding: 0.2rem 0;
    }
    .kind {
      gap: 0.35rem;
    }
  }
  @media (max-width: 520px) {
    .kind {
      grid-template: auto auto auto / auto 1fr;
      gap: 0.5rem 0.7rem;
      align-items: center;
    }
    .picture {
      --card-width: 2.2rem;
      --card-overlap: -0.58;
      width: 8.2rem;
    }
    .kind > :global(:nth-child(n + 3)) {
      grid-column: 1 / -1;
    }
  }
</style>
