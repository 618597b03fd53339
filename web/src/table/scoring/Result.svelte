<!-- @component How the game ended, and what to do next. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import { MediaQuery } from "svelte/reactivity";
  import type { Result } from "../../api/protocol";
  import Skunk from "../../art/characters/Skunk.svelte";
  import Chickadee from "../../art/Chickadee.svelte";
  import Picture from "../../art/Picture.svelte";
  import Rosette from "../../art/Rosette.svelte";
  import { fit } from "../../ui/fit";
  import { screen } from "../../ui/screen.svelte";
  import type { GameState } from "../state/gameState.svelte";
  import { DOUBLE_TAP } from "../state/steps";
  import type { Narrator } from "../text/narration";
  import { Outcome } from "../text/outcome";
  import Leaves from "./Leaves.svelte";
  import WinningPoints from "./WinningPoints.svelte";

  interface Props {
    gameState: GameState;
    result: Result;
    narrator: Narrator;
    children: Snippet;
  }
  const { gameState, result, narrator, children }: Props = $props();

  const { scores, deal } = $derived(narrator.view);
  const outcome = $derived(new Outcome(narrator, result));
  const won = $derived(outcome.won);
  const small = new MediaQuery("(max-height: 739px)");
  /** A small screen has room for the match or for the winning points, and the match matters more. */
  const crowded = $derived(!!outcome.match && small.current);
  const skunks = $derived({ none: 0, skunk: 1, double: 2 }[outcome.skunk]);

  // A second press of Enter on Next would otherwise sweep the result away unread.
  const listensFrom = performance.now() + DOUBLE_TAP * screen.pace;
  function ignoreSecondPress(event: MouseEvent): void {
    if (!event.detail && performance.now() < listensFrom) event.stopPropagation();
  }
</script>

{#if won && screen.motion}<Leaves />{/if}
<div class={["result", screen.shape, { full: outcome.match || narrator.seating.many }]}>
  <div class="notice paper" data-result>
    <div class="prize">
      {#each { length: skunks }, place (place)}
        <div><Skunk /></div>
      {:else}
        <div>
          {#if won && result.ending === "pegged_out"}<Rosette
              target={narrator.seating.variant.target}
            />{:else}<Picture viewBox="-62 -78 112 90">
              <Chickadee />
            </Picture>{/if}
        </div>
      {/each}
    </div>
    <div class="words" {@attach fit(result)}>
      <h2 class="sign">{outcome.headline.replace(/\.$/, "")}</h2>
      {#if result.ending === "pegged_out"}
        {const [first, second, third] = $derived(outcome.ranking.map((side) => scores[side]))}
        <p class={["score", { three: third !== undefined }]}>
          {first} <span>to</span>
          {second}
          {#if third !== undefined}<span>and</span> {third}{/if}
        </p>
      {/if}
      <p class={{ strong: result.skunk !== "none" || result.ending !== "pegged_out" }}>
        {outcome.manner}
      </p>
    </div>
    {#if outcome.match}
      <div class="match"><p {@attach fit(result)}>{outcome.match}</p></div>
    {/if}
    {#if deal && result.ending === "pegged_out" && !crowded}
      <div class="how"><WinningPoints {gameState} {deal} {outcome} /></div>
    {/if}
  </div>
  <div class="actions" onclickcapture={ignoreSecondPress}>
    {@render children()}
  </div>
</div>

<style>
  .result {
    display: grid;
    grid-template: minmax(0, 17rem) auto / minmax(0, 34rem);
    gap: 0.9rem;
    place-content: center;
    height: 100%;
  }
  .notice {
    display: grid;
    grid-template: minmax(0, 1fr) / 36% minmax(0, 1fr);
    align-items: center;
    padding: 0.9rem 1.4rem 0.9rem 1.1rem;
    border-radius: 0.7rem;
    outline: 3px double var(--red);
    outline-offset: -0.55rem;
    box-shadow:
      inset 0 0 1.5rem #7a4d2a47,
      var(--raised);
    animation: arrive 450ms cubic-bezier(0.2, 1.4, 0.5, 1);
  }
  .how {
    grid-column: 1 / -1;
    height: 3.4rem;
    margin-top: 0.3rem;
  }
  .prize {
    display: flex;
    height: 92%;
  }
  .prize div {
    flex: 1;
    min-width: 0;
  }
  .words {
    max-height: 100%;
    font-size: calc(1.15rem * var(--fit, 1));
    font-weight: 600;
    text-align: center;
    text-wrap: balance;
    overflow-wrap: anywhere;
  }
  h2 {
    color: #9c2d1f;
    font-size: 2em;
  }
  .score {
    font-size: 2em;
    font-weight: 800;
  }
  .three {
    font-size: 1.6em;
  }
  .score span {
    font-size: 0.55em;
    font-weight: 600;
  }
  .match {
    display: grid;
    grid-column: 1 / -1;
    grid-template: 100% / 100%;
    align-items: center;
    height: 2.7em;
    font-size: 1.1rem;
  }
  .match p {
    max-height: 100%;
    color: var(--blue);
    font-size: calc(1em * var(--fit, 1));
    font-weight: 800;
    line-height: 1.15;
    text-align: center;
    text-wrap: balance;
  }
  .strong {
    font-weight: 900;
  }
  .actions {
    --button-pad: 1em;
    display: flex;
    flex-wrap: wrap;
    gap: 0.7rem;
    justify-content: center;
    align-items: center;
    text-align: center;
  }
  .tall:not(.short) {
    grid-template-rows: minmax(0, 22rem) auto;
    & .notice {
      grid-template: minmax(0, 1fr) minmax(0, auto) / 100%;
      padding: 1.1rem;
    }
    & .prize {
      justify-self: center;
      width: 80%;
    }
  }
  .full.wide {
    grid-template: minmax(0, 20rem) auto / minmax(0, 44rem);
    & .notice {
      grid-template-columns: 26% minmax(0, 1fr);
    }
    & .match {
      height: 1.8em;
    }
    & .how {
      height: 2.9rem;
    }
  }
  .full:is(.low, .short) {
    gap: 0.55rem;
    & .notice {
      grid-template-columns: 24% minmax(0, 1fr);
      padding: 0.7rem 0.9rem;
    }
    & .match {
      font-size: 0.9rem;
    }
    & .how {
      height: 2.6rem;
      margin-top: 0;
    }
    & .words {
      line-height: 1.15;
    }
    & :is(h2, .score) {
      font-size: 1.5em;
    }
    & .score span {
      font-size: 0.7em;
    }
  }
  .full.short .match {
    height: 3.4em;
  }
  .full.short h2 {
    font-size: 1.8em;
  }
  .tall .actions {
    --button-pad: 0.7em;
    --button-text: 1.15rem;
  }
  .short .words {
    font-size: calc(0.95rem * var(--fit, 1));
  }
  @keyframes arrive {
    from {
      scale: 0.8;
    }
  }
</style>
