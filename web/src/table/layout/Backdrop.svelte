<!-- @component The wall behind the other players, with as much of the store as there is room for. -->
<script lang="ts">
  import Lamp from "../../art/scenery/Lamp.svelte";
  import Shelf from "../../art/scenery/Shelf.svelte";
  import Sign from "../../art/scenery/Sign.svelte";
  import Wall from "../../art/scenery/Wall.svelte";
  import Window from "../../art/scenery/Window.svelte";
  import { screen } from "../../ui/screen.svelte";

  const { chairs }: { chairs: number } = $props();
</script>

<div class="backdrop {screen.shape}" aria-hidden="true">
  <Wall />
  {#if chairs > 1}
    {#if screen.shape === "wide"}
      <div class="corner left"><Sign /></div>
      <div class="corner right"><Shelf goods="sweets" /></div>
      {#if chairs === 2}<div class="between"><Window /></div>{/if}
    {/if}
  {:else if screen.shape === "wide"}
    <div class="sign"><Sign /></div>
    <div class="pantry"><Shelf goods="pantry" /></div>
    <div class="lamp"><Lamp /></div>
    <div class="sweets"><Shelf goods="sweets" /></div>
    <div class="window"><Window /></div>
  {:else if screen.shape === "tall"}
    <div class="window"><Window /></div>
    <div class="sweets"><Shelf goods="sweets" /></div>
  {/if}
</div>

<style>
  .backdrop {
    position: absolute;
    inset: 0;
    overflow: hidden;
    container-type: size;
  }
  .backdrop > div {
    position: absolute;
  }
  .low,
  .short {
    --light-x: 14%;
  }
  .sign {
    top: 6cqh;
    left: calc(17cqw - 66cqh);
    height: 33cqh;
    aspect-ratio: 4;
  }
  .pantry {
    bottom: 5cqh;
    left: calc(17cqw - 76cqh);
    height: 51cqh;
    aspect-ratio: 3;
  }
  .lamp {
    top: 0;
    left: calc(50cqw - 108cqh);
    height: 66cqh;
    aspect-ratio: 1 / 2;
  }
  .sweets {
    bottom: 5cqh;
    left: calc(71cqw - 54cqh);
    height: 38cqh;
    aspect-ratio: 3;
  }
  .window {
    right: 3cqw;
    bottom: 5cqh;
    height: 65cqh;
    aspect-ratio: 5 / 4;
  }
  .between {
    bottom: 8cqh;
    left: 50%;
    height: min(66cqh, 22cqw);
    aspect-ratio: 5 / 4;
    translate: -50%;
  }
  .corner.left {
    top: 8cqh;
    left: calc(25cqw - 170cqh);
    height: 26cqh;
    aspect-ratio: 4;
  }
  .corner.right {
    top: 26cqh;
    right: calc(25cqw - 168cqh);
    height: 33cqh;
    aspect-ratio: 3;
  }
  @container (max-aspect-ratio: 69/10) {
    .corner {
      display: none;
    }
  }
  @container (max-aspect-ratio: 11/2) {
    .lamp,
    .sweets {
      display: none;
    }
  }
  .tall .sweets {
    display: block;
    inset: auto 2.2cqw 5.65rem auto;
    height: 9cqw;
  }
  .tall .window {
    right: auto;
    bottom: 4.6rem;
    left: calc(14.5cqw - 22.5cqh);
    height: 36cqh;
  }
</style>
