<!-- @component The store front: Play, whatever waits for the player, and the way to the rest. -->
<script lang="ts">
  import TableTop from "../../art/scenery/TableTop.svelte";
  import Button from "../../ui/controls/Button.svelte";
  import CommonTools from "../../ui/controls/CommonTools.svelte";
  import { focusOn } from "../../ui/focus";
  import { screen } from "../../ui/screen.svelte";
  import { quincy } from "../quincy/game.svelte";
  import { entriesFor } from "./entries";
  import QuincysGame from "./QuincysGame.svelte";
  import TitleScene from "./TitleScene.svelte";
  import TitleSpread from "./TitleSpread.svelte";
  import Waiting from "./Waiting.svelte";

  const shuffling = $derived(quincy.starting && quincy.keptWaiting);
</script>

<main data-phase="title" class={screen.shape}>
  <h1 class="unseen">Chickadee Hill Cribbage</h1>
  <div class="scene"><TitleScene /></div>
  <div class="table">
    <div class="top"><TableTop /></div>
    {#if screen.shape === "wide"}<TitleSpread />{/if}
    <div class="play">
      <Button
        tone="gold"
        big
        icon={shuffling ? undefined : "play"}
        busy={quincy.starting}
        onclick={() => quincy.playChosen()}
        {@attach focusOn}
      >
        {shuffling ? "Shuffling…" : "Play"}
      </Button>
      {#each entriesFor("play") as { label, run } (label)}
        <Button big onclick={run}>{label}</Button>
      {/each}
    </div>
    <div class="game"><QuincysGame /></div>
    <Waiting />
  </div>
  <nav class="wood" aria-label="Shelf">
    {#each entriesFor("title") as { label, icon, run } (label)}
      <Button {icon} onclick={run}>{label}</Button>
    {/each}
  </nav>
  <div class="tools"><CommonTools /></div>
</main>

<style>
  main {
    --waiting-height: min(16rem, 34dvh);
    position: relative;
    display: grid;
    grid-template: "scene" minmax(6rem, 1fr) "table" auto "more" auto / 100%;
    min-height: 100dvh;
    padding: var(--safe-top) var(--safe-right) 0 var(--safe-left);
    overflow: clip;
  }
  .scene {
    position: relative;
    z-index: 1;
    grid-area: scene;
  }
  .table {
    position: relative;
    display: grid;
    grid-area: table;
    grid-template-columns: minmax(0, 25rem);
    gap: 0.7rem;
    place-content: center;
    padding: 1.9rem 1rem 1.4rem;
  }
  .top {
    position: absolute;
    inset: 0;
  }
  .play {
    --button-height: 3.6rem;
    --button-text: min(1.4rem, 5.5vw);
    --button-pad: 0.5em;
    position: relative;
    display: flex;
    gap: 0.7rem;
  }
  .play > :global(*) {
    flex: 1 1 0;
    white-space: nowrap;
  }
  .game {
    position: relative;
  }
  nav {
    position: relative;
    display: flex;
    flex-wrap: wrap;
    grid-area: more;
    gap: 0.55rem;
    justify-content: center;
    padding: 0.65rem 0.5rem calc(0.65rem + var(--safe-bottom));
    box-shadow:
      inset 0 2px #d9a868,
      inset 0 4px #a8713c,
      0 -2px 8px #0007;
  }
  .tools {
    position: absolute;
    z-index: 2;
    top: calc(var(--safe-top) + 0.5rem);
    right: calc(var(--safe-right) + 0.6rem);
    display: flex;
    gap: 0.45rem;
  }
  :is(.tall, .low) .top {
    --corner: 0px;
  }
  nav > :global(*) {
    flex: 0 1 10rem;
  }
  :is(.tall, .low) nav {
    --button-pad: 0.4em;
    flex-wrap: nowrap;
  }
  :is(.short, .low) {
    & .table {
      gap: 0.6rem;
      padding: 1.2rem 0.7rem 0.7rem;
    }
    & .play {
      --button-height: 3rem;
      --button-text: 1.2rem;
    }
  }
  .short .tools,
  .low .tools {
    top: 0.3rem;
    right: 0.3rem;
    gap: 0.15rem;
  }
  .low {
    --waiting-height: calc(100dvh - 11.5rem);
    grid-template: "scene table" 1fr "more table" auto / minmax(0, 1fr) minmax(18rem, 1fr);
    & .table {
      padding-block: 0.9rem 0.5rem;
      border-left: 0.3rem solid #a8713c;
    }
    & .tools {
      right: auto;
      left: calc(var(--safe-left) + 0.3rem);
    }
  }
</style>
