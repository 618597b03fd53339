<!-- @component /calculator. The whole position is in the address, so that it can be shared. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { innerWidth } from "svelte/reactivity/window";
  import { VARIANTS, type Calculation, type GameChoice } from "../../api/protocol";
  import { Query } from "../../api/query.svelte";
  import { notices } from "../../player/notices.svelte";
  import Button from "../../ui/controls/Button.svelte";
  import Choice from "../../ui/controls/Choice.svelte";
  import GameChooser from "../../ui/games/GameChooser.svelte";
  import { isUsual, USUAL_CHOICE, variantOf } from "../../ui/games/words";
  import { copyAddress } from "../../ui/link/sharing";
  import Actions from "../../ui/page/Actions.svelte";
  import Columns from "../../ui/page/Columns.svelte";
  import Page from "../../ui/page/Page.svelte";
  import Sheet from "../../ui/page/Sheet.svelte";
  import { router } from "../../ui/router.svelte";
  import { screen } from "../../ui/screen.svelte";
  import { cardNames, inWords, plural } from "../../ui/words";
  import CardEntry from "./CardEntry.svelte";
  import Count from "./Count.svelte";
  import Situation from "./Situation.svelte";
  import { cribShare, modeIn, MODES, scoreLabels, type Mode } from "./modes";
  import { padded, resized, slotsOf, textOf, WHOLE_CRIB, type Slots } from "./slots";
  import Throws from "./Throws.svelte";

  const EXAMPLE = ["4H", "5H", "6S", "JH", "6H", "KC"];
  const PAUSE = 900;

  const named = VARIANTS.filter(({ game }) => game === (router.query("game") ?? USUAL_CHOICE.game));
  const first = named.find(({ target }) => `${target}` === router.query("target")) ?? named.at(0);
  let variant = $state.raw(first ?? variantOf(USUAL_CHOICE));
  let chosenMode = $state(MODES.find((each) => each === router.query("mode")) ?? "hand");
  const mode = $derived(modeIn(variant, chosenMode));
  let text = $state(router.query("cards") ?? "");
  /** The row of cards, and the text that it stands for. It lags behind typing. */
  let laid = $state.raw<{ slots: Slots; text: string }>({ slots: [], text: "" });
  /** Cards that the row has no room for just now. In the usual game, only ever the sixth. */
  let aside = $state.raw<Slots>(router.query("sixth")?.match(/\b[A2-9TJQK][CDHS]?\b/g) ?? []);
  let scores = $state({
    mine: router.query("mine") ?? "0",
    theirs: router.query("theirs") ?? "0",
    third: router.query("third") ?? "0",
  });
  let shared = $state("");

  /** A phone on its side needs the whole height of the first column for the keys. */
  const sideways = $derived(screen.shape === "low" && (innerWidth.current ?? 0) > 700);
  const counting = $derived(mode === "hand" || mode === "crib");
  const needed = $derived(
    counting ? (mode === "crib" ? WHOLE_CRIB : variant.kept + 1) : variant.dealt,
  );
  const ways = $derived(
    variant.discards === 1 ? variant.dealt : (variant.dealt * (variant.dealt - 1)) / 2,
  );
  const slots = $derived(padded(laid.slots, needed));
  const unread = $derived(laid.text !== text);
  const lacking = $derived(slots.filter((card) => !card).length);
  const figures = $derived(scoreLabels(variant).map(([who]) => [who, scores[who].trim() || "0"]));
  const highest = $derived(variant.target - 1);
  const badScore = $derived(!counting && figures.some(([, n]) => !/^\d+$/.test(n) || +n > highest));
  const search = $derived.by(() => {
    const game = isUsual(variant)
      ? []
      : [
          ["game", variant.game],
          ["target", `${variant.target}`],
        ];
    const asked = [...game, ["mode", mode], ["cards", text]];
    return `${new URLSearchParams(counting || badScore ? asked : [...asked, ...figures])}`;
  });
  const query = new Query<Calculation>(() => `/calculator?${search}`);
  const trouble = $derived(badScore ? `A score is a number from 0 to ${highest}.` : query.error);
  const answer = $derived(badScore ? null : query.value);

  $effect(() => {
    const address = `/calculator?${search}${aside.length ? `&sixth=${aside.join("+")}` : ""}`;
    untrack(() => router.go(address, { replace: true }));
    shared = "";
  });
  $effect(() => {
    const read = query.value;
    if (!read) return;
    untrack(() => {
      // Cards that were tapped keep their places, gaps and all.
      // "crib" among the words makes it one, and in five-card a crib has a card more than a hand.
      if (read.crib && needed < WHOLE_CRIB) chosenMode = "crib";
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
    text = textOf(chosen, counting);
    laid = { slots: chosen, text };
    if (!text) aside = [];
  }

  function choose(next: Mode, game?: GameChoice): void {
    const before = { slots, counting };
    chosenMode = next;
    if (game) variant = variantOf(game);
    if (unread || (before.slots.length === needed && before.counting === counting)) return;
    const row = resized(before.slots, aside, needed, before.counting && counting);
    aside = row.aside;
    lay(row.slots);
  }

  const share = async () => (shared = await copyAddress());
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
          bind:text={() => text, (typed) => ([text, aside] = [typed, []])}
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
          <Situation {variant} {mode} onchange={choose} bind:scores />
        {/if}
        {#if !sideways}{@render games()}{/if}
      </Sheet>
    {/snippet}
    {#snippet right()}
      {#if sideways}<Sheet>{@render tasks()}{@render games()}</Sheet>{/if}
      {#if answer?.lines || answer?.lines_before_cut}
        <Count {answer}>{@render footer()}</Count>
      {:else if answer?.throws}
        <Sheet title="All {answer.throws.length} discards, best first">
          <Throws
            throws={answer.throws}
            share={cribShare(variant, mode)}
            estimated={answer.estimated}
          />
          {@render footer()}
        </Sheet>
      {:else if screen.shape === "wide" || !text || (!lacking && !trouble)}
        <Sheet title={counting ? "The count" : "The discards"}>
          <p>
            {#if lacking && !unread}
              Tap or type {plural(lacking, lacking < needed ? "more card" : "card")}.
              {counting
                ? "The last is the starter."
                : `Then see all ${ways} ways to throw ${inWords(variant.discards)}.`}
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

{#snippet games()}
  <GameChooser
    single
    choice={{ ...variant, match: null }}
    onchange={(game) => choose(mode, game)}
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
  .shared {
    overflow-wrap: anywhere;
    -webkit-user-select: all;
    user-select: all;
  }
</style>
