<!-- @component /analysis, and the screens under it. -->
<script lang="ts">
  import { router } from "../../ui/router.svelte";
  import Board from "./board/Board.svelte";
  import Chances from "./Chances.svelte";
  import Pegging from "./Pegging.svelte";
  import PlayOn from "./play/PlayOn.svelte";

  const SCREENS = new Map([
    ["pegging", Pegging],
    ["chances", Chances],
    ["play", PlayOn],
  ]);
  const Screen = $derived(SCREENS.get(router.path.split("/")[2]) ?? Board);
</script>

<!-- The address changes a moment before this screen is taken down. -->
{#if router.path.startsWith("/analysis")}<Screen />{/if}
