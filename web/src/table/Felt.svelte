<!-- @component The table from the cut for deal to the last card of the play. -->
<script lang="ts">
  import type { View } from "../connection/protocol";
  import Button from "../parts/Button.svelte";
  import { screen } from "../parts/screen.svelte";
  import Count from "./Count.svelte";
  import CutCards from "./CutCards.svelte";
  import CutFan from "./CutFan.svelte";
  import "./felt.css";
  import Hand from "./Hand.svelte";
  import Middle from "./Middle.svelte";
  import Note from "./Note.svelte";
  import Pile from "./Pile.svelte";
  import Points from "./Points.svelte";
  import Prompt from "./Prompt.svelte";
  import type { Sitting } from "./sitting.svelte";
  import type { Teller } from "./telling";

  interface Props {
    sitting: Sitting;
    view: View;
    teller: Teller;
    /** What has just happened. */
    news: string;
    note: string;
    marked: readonly string[];
  }
  const { sitting, view, teller, news, note, marked }: Props = $props();

  const deal = $derived(view.deal);
  const cut = $derived(view.phase === "cut" ? view.cut?.join() : undefined);
  const playing = $derived(view.phase === "play");
  const move = $derived(sitting.settling ? null : view.move);
  const oncut = $derived(sitting.move === "cut" ? () => sitting.cut() : undefined);
  const award = $derived(sitting.moment?.kind === "scored" ? sitting.moment.award : null);
  const scoring = $derived(sitting.turnedDown ? [] : award?.lines.flatMap((line) => line.cards));

  const prompt = $derived(
    sitting.settling ? teller.caption(sitting.moment) : teller.prompt(sitting.picks.length),
  );
  const detail = $derived.by(() => {
    if (view.phase === "cut") return note ? "" : "The lower card deals";
    return sitting.settling || (note && screen.upright) ? "" : news;
  });
  /** A tall screen gives the pile a row of its own. */
  const pileApart = $derived(screen.shape === "tall");
  const mirrored = $derived(deal?.dealer === view.seat);
  /** On a phone the play has one line for words, which a note takes over. */
  const noteLeads = $derived(!!note && playing && screen.shape !== "wide");
</script>

{#snippet pile()}
  <div class="felt-pile">
    <Pile
      deal={deal!}
      seat={view.seat}
      opponent={teller.opponent}
      turnedDown={sitting.turnedDown}
      {scoring}
    />
    {#key award}
      {#if award && screen.travel}<Points {award} mine={award.seat === view.seat} {mirrored} />{/if}
    {/key}
  </div>
{/snippet}

<div class={["felt-grid", screen.shape, view.phase, { noted: note, going: move === "go" }]}>
  <div class="felt-middle">
    {#if deal}
      <Middle
        {deal}
        crib={teller.label(deal.dealer, "crib")}
        gathered={sitting.gathering?.cards}
        {oncut}
        {mirrored}
        roomy={pileApart || !playing}
      >
        {#if playing}
          <div class="felt-centre">
            {#if !pileApart}{@render pile()}{/if}
            {#if screen.shape !== "tall short"}<Count count={deal.count} />{/if}
          </div>
        {/if}
      </Middle>
    {:else}
      <CutFan {oncut} />
    {/if}
  </div>
  {#if playing && pileApart}{@render pile()}{/if}
  {#if deal && playing && screen.shape === "tall short"}
    <div class="felt-count"><Count count={deal.count} /></div>
  {/if}
  {#if !noteLeads}
    {#key cut}
      <div class={["felt-prompt", { late: cut && screen.travel }]}>
        <Prompt text={prompt} {detail} yours={!!move} />
      </div>
    {/key}
  {/if}
  {#if note}
    <div class="felt-note"><Note lead={noteLeads ? prompt : ""} text={note} /></div>
  {/if}
  <div class="felt-hand">
    <span data-spot="hand"></span>
    {#if deal}<Hand {sitting} {deal} {marked} />{:else}<CutCards {view} {teller} />{/if}
  </div>
  <div class="felt-action">
    {#if move === "cut"}
      <Button tone="gold" big busy={!sitting.move} data-next onclick={oncut}>Cut the deck</Button>
    {:else if move === "discard"}
      <Button
        tone="gold"
        big
        disabled={sitting.picks.length < 2}
        busy={!sitting.move}
        onclick={() => sitting.discard()}
      >
        Send to crib
      </Button>
    {:else if move === "go"}
      <Button tone="gold" big busy={!sitting.move} data-next onclick={() => sitting.go()}>
        Go
      </Button>
    {/if}
  </div>
</div>
