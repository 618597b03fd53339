<!-- @component /analysis/play: a position played out against the computer. Each seed deals afresh. -->
<script lang="ts">
  import { onMount } from "svelte";
  import { me } from "../../../player/guest.svelte";
  import { randomValue } from "../../../player/seals";
  import { router } from "../../../ui/router.svelte";
  import { enteredIn, searchOf } from "../address";
  import PlayOnTable from "./PlayOnTable.svelte";

  const position = searchOf(enteredIn(router.search));
  const seed = $derived(router.query("seed"));
  const level = $derived(router.query("level") ?? "master");

  function dealAfresh(): void {
    router.go(`/analysis/play?${position}&level=${me.settings.level}&seed=${randomValue()}`, {
      replace: true,
    });
  }

  onMount(() => void (seed || dealAfresh()));
</script>

{#key seed}
  {#if seed}
    <PlayOnTable
      search="{position}&{new URLSearchParams({ level, seed })}"
      back="/analysis?{position}"
      onagain={dealAfresh}
    />
  {/if}
{/key}
