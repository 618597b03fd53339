<!-- @component /calculator. The whole position is in the address, so that it can be shared. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { innerWidth } from "svelte/reactivity/window";
  import { USUAL_GAME, type Calculation } from "../../api/protocol";
  import { Query } from "../../api/query.svelte";
  import { notices } from "../../player/notices.svelte";
  import Button from "../../ui/controls/Button.svelte";
  import Choice from "../../ui/controls/Choice.svelte";
  import Actions from "../../ui/page/Actions.svelte";
  import Columns from "../../ui/page/Columns.svelte";
  import Page from "../../ui/page/Page.svelte";
  import Sheet from "../../ui/page/Sheet.svelte";
  import { router } from "../../ui/router.svelte";
  import { screen } from "../../ui/screen.svelte";
  import { cardNames, plural } from "../../ui/words";
  import CardEntry from "./CardEntry.svelte";
  import Count from "./Count.svelte";
  import { COUNTED, DEALT, fits, padded, slotsOf, textOf, type Slots } from "./slots";
  import Throws from "./Throws.svelte";

  const MODES = ["hand", "crib", "dealer", "pone"] as const;
  const EXAMPLE = ["4H", "5H", "6S", "JH", "6H", "KC"];
  const PAUSE = 900;
  const id = $props.id();

  let mode = $state(MODES.find((each) => each === router.query("mode")) ?? "hand");
  let text = $state(router.query("cards") ?? "");
  /** The row of cards, and the text that it stands for. It lags behind typing. */
  let laid = $state.raw<{ slots: Slots; text: string }>({ slots: [], text: "" });
  /** The sixth card, while only five are being counted. */
  let sixth = $state(/^[A2-9TJQK][CDHS]?$/.exec(router.query("sixth") ?? "")?.[0] ?? "");
  const scores = $state({
    mine: router.query("mine") ?? "0",
    theirs: router.query("theirs") ?? "0",
  });
  let shared = $state("");

  /** A phone on its side needs the whole height of the first column for the keys. */
  const sideways = $derived(screen.shape === "low" && (innerWidth.current ?? 0) > 700);
  const counting = $derived(mode === "hand" || mode === "crib");
  const needed = $derived(counting ? COUNTED : DEALT);
  const slots = $derived(padded(laid.slots, needed));
  const unread = $derived(laid.text !== text);
  const lacking = $derived(slots.filter((card) => !card).length);
  const figures = $derived(Object.entries(scores).map(([who, n]) => [who, n.trim() || "0"]));
  const HIGHEST = USUAL_GAME.target - 1;
  const badScore = $derived(!counting && figures.some(([, n]) => !/^\d+$/.test(n) || +n > HIGHEST));
  const search = $derived(
    `${new URLSearchParams([["mode", mode], ["cards", text], ...(counting || badScore ? [] : figures)])}`,
  );
  const query = new Query<Calculation>(() => `/calculator?${search}`);
  const trouble = $derived(badScore ? `A score is a number from 0 to ${HIGHEST}.` : query.error);
  const answer = $derived(badScore ? null : query.value);

  $effect(() => {
    const address = `/calculator?${search}${sixth && `&sixth=${sixth}`}`;
    untrack(() => router.go(address, { replace: true }));
    shared = "";
  });
  $effect(() => {
    const read = query.value;
    if (!read) return;
    untrack(() => {
      // Cards that were tapped keep their places, gaps and all.
      if (unread) laid = { slots: slotsOf(read, needed), text };
      notices.announce(newsOf(read));
    });
  });

  // A card half typed is no mistake yet.
  let typing = $state(false);
  $effect(() => {
    typing = !!text;
    const timer = setTimeout(() => (typing = false), PAUSE);
    return () => clearTimeout(timer);
  });

  function newsOf({ throws, total, before_cut }: Calculation): string {
    if (throws) return `Throw the ${cardNames(throws[0].discard)}.`;
    if (total !== null) return `Total ${total}.`;
    return before_cut === null ? "" : `${before_cut} before the cut.`;
  }

  function lay(chosen: Slots): void {
    text = textOf(chosen);
    laid = { slots: chosen, text };
    if (!text) sixth = "";
  }

  function choose(next: typeof mode): void {
    const before = slots;
    mode = next;
    if (unread || before.length === needed) return;
    const back = sixth && fits(sixth, before) ? sixth : "";
    sixth = counting ? before[COUNTED] : "";
    lay(padded([...before, back], needed));
  }

  async function share(): Promise<void> {
    try {
      await navigator.clipboard.writeText(location.href);
      shared = "Link copied.";
    } catch {
      // There is no clipboard over plain HTTP.
      shared = location.href;
    }
  }
</script>

<Page title="Calculator">
  <Columns pinned={screen.shape === "wide"}>
    {#snippet left()}
      <Sheet>
        {#if !sideways}{@render tasks()}{/if}
        <CardEntry
          {slots}
          {unread}
          starter={counting}
          onchange={lay}
          bind:text={() => text, (typed) => ([text, sixth] = [typed, ""])}
        />
        {#if trouble && !typing}<p class="trouble" role="alert">{trouble}</p>{/if}
        {#if counting}
          <Choice
            label="Count them as"
            bare
            options={{ hand: "A hand", crib: "A crib" }}
            value={mode as "hand" | "crib"}
            onchange={choose}
          />
        {:else}
          <Choice
            label="Whose crib"
            bare
            options={{ dealer: "My crib (dealer)", pone: "Theirs (pone)" }}
            value={mode as "dealer" | "pone"}
            onchange={choose}
          />
          <div class="scores">
            {#each [["mine", "My score"], ["theirs", "Their score"]] as const as [who, label] (who)}
              <label for="{id}-{who}">{label}</label>
              <input
                id="{id}-{who}"
                class="field"
                inputmode="numeric"
                maxlength="3"
                autocomplete="off"
                bind:value={scores[who]}
                onfocus={(event) => event.currentTarget.select()}
              />
            {/each}
          </div>
        {/if}
      </Sheet>
    {/snippet}
    {#snippet right()}
      {#if sideways}<Sheet>{@render tasks()}</Sheet>{/if}
      {#if answer?.lines || answer?.lines_before_cut}
        <Count {answer}>{@render footer()}</Count>
      {:else if answer?.throws}
        <Sheet title="All 15 discards, best first">
          <Throws throws={answer.throws} dealer={mode === "dealer"} />
          {@render footer()}
        </Sheet>
      {:else if screen.shape === "wide" || !text || (!lacking && !trouble)}
        <Sheet title={counting ? "The count" : "The discards"}>
          <p>
            {#if lacking && !unread}
              Tap or type {plural(lacking, lacking < needed ? "more card" : "card")}.
              {counting ? "The last is the starter." : "Then see all 15 ways to throw two."}
            {:else}
              {trouble ? "Nothing to show yet." : "Working it out…"}
            {/if}
          </p>
          {#if !text}<Actions>
              <Button onclick={() => lay(EXAMPLE.slice(0, needed))}>Show an example</Button>
            </Actions>{/if}
        </Sheet>
      {/if}
    {/snippet}
  </Columns>
</Page>

{#snippet tasks()}
  <Choice
    label="What to work out"
    bare
    options={{ hand: "Count cards", dealer: "Best discard" }}
    value={counting ? "hand" : "dealer"}
    onchange={choose}
  />
{/snippet}

{#snippet footer()}
  {#each answer?.notes ?? [] as note (note)}<p class="aside">{note}</p>{/each}
  <Actions>
    <Button icon="link" onclick={share}>Copy link</Button>
    <span class="shared" role="status">{shared}</span>
  </Actions>
{/snippet}

<style>
  .scores {
    display: grid;
    grid-template-columns: repeat(2, 1fr 3.7rem);
    gap: 0.45rem;
    align-items: center;
    font-weight: 700;
    line-height: 1.1;
    text-align: right;
  }
  .scores input {
    padding: 0;
    text-align: center;
  }
  .shared {
    overflow-wrap: anywhere;
    -webkit-user-select: all;
    user-select: all;
  }
</style>
