<!-- @component The cards as they lie, and the keys or the hand for the next one. -->
<script lang="ts">
  import { tick } from "svelte";
  import type { Analysis } from "../../../api/protocol";
  import Card from "../../../ui/cards/Card.svelte";
  import CardNames from "../../../ui/cards/CardNames.svelte";
  import Button from "../../../ui/controls/Button.svelte";
  import { doubleTap } from "../../../ui/doubleTap.svelte";
  import Actions from "../../../ui/page/Actions.svelte";
  import { cardName, linesSaid, listed, pointsIn } from "../../../ui/words";
  import CardKeys from "../CardKeys.svelte";
  import { namesIn, promptFor, sidesIn } from "../words";
  import type { Line } from "./line.svelte";

  const { line, board }: { line: Line; board: Analysis } = $props();
  const { variant, cards } = $derived(line.entered);

  const fromHand = $derived(board.wanted === "throw" || (board.wanted === "play" && !board.turn));
  const standing = $derived(
    listed(sidesIn(variant).map((name, side) => `${name} ${board.scores[side] ?? 0}`)),
  );
  /** What has been pegged since the last card was entered. */
  const pegged = $derived(
    board.sheet
      .slice(
        Math.max(
          0,
          board.sheet.findLastIndex(({ what }) => what === "play"),
        ),
      )
      .filter(({ what, lines }) => lines.length || what === "hand" || what === "crib")
      .map(({ what, seat, lines }) => {
        const isCount = what === "hand" || what === "crib";
        return `${namesIn(variant)[seat]}: ${isCount ? `${what} ${pointsIn(lines)}` : linesSaid(lines)}.`;
      }),
  );

  let entry: HTMLElement;
  $effect(() => {
    void [fromHand, board.hand.length, board.wanted];
    // The button just pressed may have gone with the keys or with its card.
    void tick().then(() => {
      const next = entry?.querySelector<HTMLElement>("button:not([aria-disabled])");
      if (document.activeElement === document.body) next?.focus({ preventScroll: true });
    });
  });

  function add(what: string): void {
    if (!line.isCurrent) return;
    doubleTap.guard();
    line.add(what);
  }
</script>

<div class="entry" bind:this={entry}>
  <p>
    <b>{standing}.</b>
    {board.deal > 1 ? `Deal ${board.deal}. ` : ""}{board.dealer
      ? `${namesIn(variant)[board.dealer]}’s`
      : "Your"} crib.
  </p>
  {#if board.starter}
    <p>
      Starter <CardNames cards={[board.starter]} />
      {#if board.wanted === "play"}
        · Count <b>{board.count}</b>
        {#if board.pile.length}· <CardNames cards={board.pile.map(({ card }) => card)} />{/if}
      {:else if board.shown.length}· Entered <CardNames cards={board.shown} />{/if}
    </p>
  {/if}
  {#if pegged.length}<p class="pegged">
      {board.starter ? "" : "Last deal. "}{pegged.join(" ")}
    </p>{/if}
  <div class="hand" role="group" aria-label="Your hand">
    {#each board.hand as card (card)}
      {#if fromHand}
        <button type="button" aria-label={cardName(card)} onclick={() => add(card)}>
          <Card {card} label="" />
        </button>
      {:else}<Card {card} />{/if}
    {/each}
    {#each { length: board.wanted === "hand" ? variant.dealt - board.hand.length : 0 }, place (place)}
      <span class="empty"></span>
    {/each}
  </div>
  <p class="prompt" role="status">
    {promptFor(board, variant)}
    {#key cards}{#if !line.isCurrent && !line.scoreFault}<span class="slow">
          That is noted. Waiting for the answer…
        </span>{/if}{/key}
  </p>
  {#if !fromHand && board.wanted !== "nothing"}<CardKeys oncard={(card) => line.add(card)} />{/if}
  {#if line.refusal}<p
      class="trouble"
      role="alert"
      {@attach (on) => on.scrollIntoView({ block: "nearest" })}
    >
      {line.refusal}
    </p>{/if}
  <Actions>
    {#if board.can_say_go}<Button onclick={() => add("go")}>They cannot go</Button>{/if}
    {#if board.can_skip}<Button onclick={() => add("skip")}>These are the cards I kept</Button>{/if}
    {#if cards.length}<Button icon="undo" onclick={() => line.back()}>Step back</Button>{/if}
    {#if line.ahead.length}<Button onclick={() => line.forward()}>Forward</Button>{/if}
  </Actions>
</div>

<style>
  .entry {
    display: grid;
    grid-template-columns: 100%;
    gap: 0.55rem;
    container-type: inline-size;
  }
  .hand {
    --card-width: max(44px, min(4.2rem, 100cqw / 6 - 0.3rem));
    display: flex;
    gap: min(0.3rem, (100cqw - 264px) / 5);
    justify-content: center;
  }
  .hand button {
    --card-shadow: 0 0 0 2px var(--table-dark), -1px 2px 5px #0006;
    border-radius: 0.3rem;
  }
  .empty {
    width: var(--card-width);
    height: calc(var(--card-width) * 1.4);
    border: 2px dashed #8d7450;
    border-radius: 0.3rem;
  }
  .prompt {
    position: relative;
    font-weight: 800;
  }
  .pegged {
    color: #8f2416;
    font-weight: 700;
  }
  /* Most answers come before it would show. */
  .slow {
    position: absolute;
    inset: 0 0 auto;
    background: #ffeeb3;
    visibility: hidden;
    animation: show 0s 600ms forwards;
  }
  @keyframes show {
    to {
      visibility: visible;
    }
  }
</style>
