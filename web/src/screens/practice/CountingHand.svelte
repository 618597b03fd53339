<!-- @component One hand of the counting drill. The server judges each combination. -->
<script lang="ts">
  import { request, type ApiError } from "../../api/http";
  import type { Calculation, Drill, Finding, Line } from "../../api/protocol";
  import CountLines from "../../ui/cards/CountLines.svelte";
  import Button from "../../ui/controls/Button.svelte";
  import { doubleTap } from "../../ui/doubleTap.svelte";
  import Actions from "../../ui/page/Actions.svelte";
  import Sheet from "../../ui/page/Sheet.svelte";
  import { screen } from "../../ui/screen.svelte";
  import { lineName, linesSaid, plural, pointsIn } from "../../ui/words";
  import PickCards from "./PickCards.svelte";
  import PuzzleLayout from "./PuzzleLayout.svelte";
  import { runsSaid, type Runs } from "./runs";

  interface Props {
    drill: Drill;
    runs: Runs;
    ondone: (perfect: boolean) => void;
    onnext: () => void;
  }
  const { drill, runs, ondone, onnext }: Props = $props();

  const KINDS = ["fifteen", "pair", "run", "flush", "nobs"] as const;
  /** An answer that takes longer than this is said to be on its way. */
  const SLOW = 400;
  const five = $derived([...drill.hand, drill.starter]);

  let picked = $state<string[]>([]);
  let found = $state.raw<Line[]>([]);
  let all = $state.raw<Line[] | null>(null);
  let said = $state("Pick cards that score together, then say what they are.");
  let busy = $state(false);

  const isFound = (line: Line) =>
    found.some(({ kind, cards }) => kind === line.kind && `${cards}` === `${line.cards}`);
  const missed = $derived(all?.flatMap((line, place) => (isFound(line) ? [] : [place])) ?? []);

  async function ask<T>(path: string, query: Record<string, string>): Promise<T | null> {
    busy = true;
    const slow = setTimeout(() => (said = "Checking…"), SLOW);
    try {
      const search = new URLSearchParams({ cards: five.join(" "), ...query });
      return await request<T>("GET", `${path}?${search}`);
    } catch (error) {
      said = (error as ApiError).message;
      return null;
    } finally {
      clearTimeout(slow);
      busy = false;
    }
  }

  async function claim(kind: Line["kind"]): Promise<void> {
    if (!picked.length) return void (said = "First pick the cards that make it.");
    const query = { kind, picked: picked.join(" "), crib: `${drill.crib}` };
    const finding = await ask<Finding>("/practice/count/check", query);
    if (!finding) return;
    const fresh = finding.lines.filter((line) => !isFound(line));
    [found, picked] = [[...found, ...fresh], []];
    if (fresh.length) said = `Yes: ${linesSaid(fresh)}. That makes ${pointsIn(found)}.`;
    else said = finding.why_not || "You have counted that one already.";
  }

  async function finish(): Promise<void> {
    const count = await ask<Calculation>("/calculator", { mode: drill.crib ? "crib" : "hand" });
    if (!count) return;
    [all, picked] = [count.lines, []];
    const short = count.total! - pointsIn(found);
    ondone(!short);
    const streak = runs.run > 1 ? ` That is ${runs.run} hands in a row.` : "";
    said = short ? `You missed ${plural(short, "point")}.` : `You found them all!${streak}`;
    doubleTap.guard();
  }

  function pick(card: string): void {
    picked = picked.includes(card) ? picked.filter((each) => each !== card) : [...picked, card];
  }
</script>

{#snippet end()}<Button tone="gold" {busy} onclick={finish}>That’s all</Button>{/snippet}

<PuzzleLayout>
  <p class="said slate" role="status">{said}</p>
  <PickCards
    label={drill.crib ? "The crib" : "Your hand"}
    cards={five}
    starter={drill.starter}
    open={all || busy ? [] : five}
    {picked}
    onpick={pick}
  />
  <div class={["claims", { tall: screen.shape === "tall" }]}>
    {#if all}
      <Button
        tone="gold"
        busy={doubleTap.blocks()}
        onclick={onnext}
        {@attach (next) => next.focus()}
      >
        Next hand
      </Button>
    {:else}
      {#each KINDS as kind (kind)}
        <Button {busy} onclick={() => claim(kind)}>{lineName({ kind } as Line)}</Button>
      {/each}
      {#if screen.upright}{@render end()}{/if}
    {/if}
  </div>
  {#snippet paper()}
    <Sheet
      title="This {drill.crib ? 'crib' : 'hand'}: {pointsIn(all ?? found)}{all ? '' : ' so far'}"
    >
      {#if (all ?? found).length}
        <CountLines lines={all ?? found} {missed} />
      {:else}
        <p class="aside">{all ? "There was nothing in it." : "What you find is listed here."}</p>
      {/if}
      {#if !all && !screen.upright}<Actions>{@render end()}</Actions>{/if}
      {#if runs.best}<p class="aside">{runsSaid(runs)}</p>{/if}
    </Sheet>
  {/snippet}
</PuzzleLayout>

<style>
  .said {
    display: grid;
    place-content: center;
    min-height: min(3.7rem, 12dvh);
    padding: 0.15rem 0.6rem;
    border: 0.25rem solid #a8713c;
    border-radius: 0.5rem;
    box-shadow: var(--raised);
    font-weight: 700;
    line-height: 1.25;
    text-align: center;
  }
  .claims {
    --button-pad: 0.3em;
    display: flex;
    flex-wrap: wrap;
    gap: 0.6rem 0.5rem;
    justify-content: center;
  }
  /* Whatever ends the hand stands apart from the ways to score. */
  .claims.tall > :global(:last-child) {
    flex-basis: 60%;
    margin-top: min(1rem, 2dvh);
  }
  .claims > :global(*) {
    flex: 0 1 min(9rem, 31%);
    white-space: nowrap;
  }
</style>
