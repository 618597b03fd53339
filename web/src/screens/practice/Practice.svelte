<!-- @component /practice, and the kinds under it. -->
<script lang="ts">
  import { router } from "../../ui/router.svelte";
  import Counting from "./Counting.svelte";
  import Daily from "./Daily.svelte";
  import Mistakes from "./Mistakes.svelte";
  import PracticeMenu from "./PracticeMenu.svelte";

  const KINDS = new Map([
    ["daily", Daily],
    ["pegging", Daily],
    ["endgame", Daily],
    ["mistakes", Mistakes],
    ["count", Counting],
  ]);
  const Screen = $derived(KINDS.get(router.path.split("/")[2]) ?? PracticeMenu);
</script>

{#key router.path}<Screen />{/key}
