<!-- @component Quincy in his store, under the game's name. -->
<script lang="ts">
  import Paws from "../../art/characters/Paws.svelte";
  import Quincy from "../../art/characters/Quincy.svelte";
  import Logo from "../../art/Logo.svelte";
  import Garland from "../../art/scenery/Garland.svelte";
  import Lamp from "../../art/scenery/Lamp.svelte";
  import Shelf from "../../art/scenery/Shelf.svelte";
  import Stove from "../../art/scenery/Stove.svelte";
  import Wall from "../../art/scenery/Wall.svelte";
  import Window from "../../art/scenery/Window.svelte";
  import { screen } from "../../ui/screen.svelte";
</script>

<div class="scene" aria-hidden="true">
  <Wall />
  <div class="garland"><Garland /></div>
  <div class="extra stove"><Stove /></div>
  <div class="extra lamp"><Lamp /></div>
  <div class="extra window"><Window /></div>
  <div class="shelf pantry"><Shelf goods="pantry" /></div>
  <div class="shelf sweets"><Shelf goods="sweets" /></div>
  <div class="logo"><Logo /></div>
  <div class="quincy">
    <Quincy mood="pleased" motion={screen.motion} />
    <div class="paws"><Paws /></div>
  </div>
</div>

<style>
  .scene {
    position: absolute;
    inset: 0;
    overflow-x: clip;
    container-type: size;
  }
  .scene div {
    position: absolute;
  }
  .garland {
    inset: 0 0 auto;
    height: 2.2rem;
  }
  .logo {
    top: 2.7rem;
    left: calc(50cqw - var(--width) / 2);
    width: var(--width);
    aspect-ratio: 2;
    --width: min(92cqw, 100cqh - 2.7rem);
  }
  .quincy {
    bottom: 0;
    left: 50cqw;
    height: calc(52cqh - 1.4rem);
    translate: -50%;
    aspect-ratio: 4 / 3;
    will-change: transform;
  }
  .paws {
    inset: auto 24% -8%;
    aspect-ratio: 4;
  }
  .extra {
    display: none;
  }
  .shelf {
    bottom: 12cqh;
    height: 17cqh;
    aspect-ratio: 3;
  }
  .pantry {
    right: calc(50cqw + 27cqh);
  }
  .sweets {
    left: calc(50cqw + 27cqh);
  }

  /* With room across, the name hangs beside him. */
  @container (min-aspect-ratio: 8/5) {
    .logo {
      --width: min(58cqw, 128cqh);
      top: calc(54cqh - var(--width) / 4);
      left: calc(50cqw - var(--width) * 0.82);
    }
    .quincy {
      left: calc(50cqw + min(9cqw, 20cqh));
      height: min(31cqw, 74cqh);
      translate: none;
    }
    .shelf {
      display: none;
    }
  }
  @container (min-aspect-ratio: 5/2) and (min-height: 215px) {
    .logo {
      --width: 112cqh;
      top: 9cqh;
      left: calc(50cqw - 100cqh);
    }
    .quincy {
      left: calc(50cqw + 6cqh);
      height: 66cqh;
    }
    .extra,
    .pantry {
      display: block;
    }
    .pantry {
      right: calc(50cqw + 4cqh);
      bottom: 2cqh;
      height: 27cqh;
    }
    .stove {
      right: calc(50cqw + 96cqh);
      bottom: -14cqh;
      height: 114cqh;
      aspect-ratio: 1 / 2;
      /* It stands on the floor, behind the table. */
      clip-path: inset(-50% -50% 14cqh);
    }
    .lamp {
      top: 0;
      left: calc(50cqw + 41cqh);
      height: 34cqh;
      aspect-ratio: 1 / 2;
    }
    .window {
      bottom: 32cqh;
      left: calc(50cqw + 91cqh);
      height: 43cqh;
      aspect-ratio: 5 / 4;
    }
  }
</style>
