<!-- @component The table from the cut for deal to the last card of the play. -->
<script lang="ts">
  import { MediaQuery } from "svelte/reactivity";
  import type { View } from "../../api/protocol";
  import Button from "../../ui/controls/Button.svelte";
  import { screen } from "../../ui/screen.svelte";
  import CutCards from "../cards/CutCards.svelte";
  import CutFan from "../cards/CutFan.svelte";
  import Hand from "../cards/Hand.svelte";
  import HiddenHand from "../cards/HiddenHand.svelte";
  import Pile from "../cards/Pile.svelte";
  import Tag from "../players/Tag.svelte";
  import Count from "../scoring/Count.svelte";
  import Points from "../scoring/Points.svelte";
  import type { GameState } from "../state/gameState.svelte";
  import type { Narrator } from "../text/narration";
  import Note from "../text/Note.svelte";
  import Prompt from "../text/Prompt.svelte";
  import "./felt.css";
  import Middle from "./Middle.svelte";

  interface Props {
    gameState: GameState;
    view: View;
    narrator: Narrator;
    /** What has just happened. */
    news: string;
    note: string;
    marked: readonly string[];
  }
  const { gameState, view, narrator, news, note, marked }: Props = $props();

  const seating = $derived(narrator.seating);
  const deal = $derived(view.deal);
  const cut = $derived(view.phase === "cut" ? view.cut?.join() : undefined);
  const playing = $derived(view.phase === "play");
  const move = $derived(gameState.settling ? null : view.move);
  const oncut = $derived(gameState.move === "cut" ? () => gameState.cut() : undefined);
  const award = $derived(gameState.moment?.kind === "scored" ? gameState.moment.award : null);
  const scoring = $derived(gameState.turnedDown ? [] : award?.lines.flatMap((line) => line.cards));

  const prompt = $derived(
    gameState.settling
      ? narrator.caption(gameState.moment)
      : narrator.prompt(gameState.picks.cards.length),
  );
  const detail = $derived.by(() => {
    if (view.phase === "cut") return note ? "" : narrator.aboutTheCut(gameState.moment);
    return gameState.settling || (note && screen.upright) ? "" : news;
  });
  /** A tall screen gives the pile a row of its own. */
  const pileApart = $derived(screen.shape === "tall");
  const mirrored = $derived(
    deal?.dealer === view.seat || (seating.many && deal?.dealer === seating.others[0]),
  );
  const smallest = new MediaQuery("(max-width: 639px)");
  const laid = $derived(deal?.pile.length ?? 0);
  /** More cards than two players could lay. The crib's owner is then named at their chair alone. */
  const squeezed = $derived(screen.shape === "tall short" && laid > 8);
  /** The pile needs all the width that it can get. */
  const narrow = $derived(
    screen.shape === "low" && playing ? seating.many || (smallest.current && laid > 5) : squeezed,
  );
  const thrower = $derived(gameState.moment?.kind === "discarded" ? gameState.moment.seat : null);
  const choosing = $derived(view.phase === "discard" || view.phase === "starter");
  /** Where a phone has room for only one, a note takes the prompt's place, so that no card moves. */
  const noteLeads = $derived(
    !!note && (playing ? screen.shape !== "wide" : screen.upright && !choosing),
  );
  const noteOnly = $derived(!!note && choosing && screen.shape === "tall short");
</script>

{#snippet pile()}
  <div class="felt-pile">
    <Pile deal={deal!} {seating} turnedDown={gameState.turnedDown} {scoring} />
    {#key award}
      {#if award && screen.travel}<Points
          {award}
          lane={seating.laneOf(award.seat)}
          {mirrored}
        />{/if}
    {/key}
  </div>
{/snippet}

<div
  class={[
    "felt-grid",
    screen.shape,
    view.phase,
    { many: seating.many, narrow, noted: note, going: move === "go" },
  ]}
>
  <div class="felt-middle">
    {#if deal}
      <Middle
        {deal}
        crib={squeezed && deal.dealer !== view.seat ? "Crib" : narrator.label(deal.dealer, "crib")}
        gathered={gameState.gathering?.cards}
        cribFrom={thrower === null ? "deck" : `seat-${thrower}`}
        {oncut}
        {mirrored}
        {narrow}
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
  {#if !noteLeads && !noteOnly}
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
    {#if deal && seating.own === null}<HiddenHand {deal} {seating} />{:else if deal}<Hand
        {gameState}
        {deal}
        {marked}
      />{:else if narrator.firstDealer === null}<CutCards {view} {narrator} />{/if}
    {#if seating.many && deal?.said_go.includes(view.seat)}
      <span class="felt-go"><Tag kind="go">{seating.names([view.seat])} said go</Tag></span>
    {/if}
  </div>
  <div class="felt-action">
    {#if move === "cut"}
      <Button tone="gold" big busy={!gameState.move} data-next onclick={oncut}>Cut the deck</Button>
    {:else if move === "discard"}
      <Button
        tone="gold"
        big
        disabled={!gameState.pickedEnough}
        busy={!gameState.move}
        onclick={() => gameState.discard()}
      >
        Send to crib
      </Button>
    {:else if move === "go"}
      <Button tone="gold" big busy={!gameState.move} data-next onclick={() => gameState.go()}>
        Go
      </Button>
    {/if}
  </div>
</div>
