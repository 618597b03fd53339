<!-- @component Quincy in the corner by the stove, with a word for whoever has come in. -->
<script lang="ts">
  import type { Mood } from "../../../art/characters/mood";
  import Paws from "../../../art/characters/Paws.svelte";
  import Quincy from "../../../art/characters/Quincy.svelte";
  import Shelf from "../../../art/scenery/Shelf.svelte";
  import Sign from "../../../art/scenery/Sign.svelte";
  import Stove from "../../../art/scenery/Stove.svelte";
  import Speech from "../../../table/text/Speech.svelte";
  import { screen } from "../../../ui/screen.svelte";

  const { says, mood }: { says: string; mood: Mood } = $props();
</script>

<div class="corner">
  <div class="extra stove"><Stove /></div>
  <div class="extra sign"><Sign /></div>
  <div class="extra shelf"><Shelf goods="sweets" /></div>
  <div class="quincy">
    <Quincy {mood} motion={screen.motion} />
    <div class="paws"><Paws /></div>
  </div>
  <div class="speech"><Speech who="Quincy" text={says} /></div>
</div>

<style>
  .corner {
    position: relative;
    height: 100%;
    container-type: size;
  }
  .corner div {
    position: absolute;
  }
  .quincy {
    bottom: 0;
    left: 0;
    width: min(46cqw, 126cqh);
    aspect-ratio: 4 / 3;
    will-change: transform;
  }
  .paws {
    inset: auto 24% -8%;
    aspect-ratio: 4;
  }
  .speech {
    inset: 16cqh 0.5rem 8cqh min(46cqw, 126cqh);
    overflow-wrap: anywhere;
  }
  .extra {
    display: none;
  }
  @container (min-height: 300px) and (max-aspect-ratio: 7/4) {
    .extra {
      display: block;
    }
    .stove {
      bottom: 0;
      left: 0;
      width: 25cqw;
      aspect-ratio: 1 / 2;
    }
    .sign {
      top: 13cqh;
      left: 24cqw;
      width: 66cqw;
      aspect-ratio: 4;
    }
    .quincy {
      left: 20cqw;
      width: 48cqw;
    }
    .speech {
      inset: auto 0 15cqw 65cqw;
      height: 21cqw;
    }
    .shelf {
      right: 0;
      bottom: 1cqw;
      width: 35cqw;
      aspect-ratio: 3;
    }
  }
</style>
