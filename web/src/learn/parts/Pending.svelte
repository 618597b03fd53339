<!-- @component What stands in for an answer: a few words while it comes, or why it did not. -->
<script lang="ts">
  import Button from "../../parts/Button.svelte";
  import type { Asked } from "../asked.svelte";
  import Actions from "./Actions.svelte";
  import Sheet from "./Sheet.svelte";

  const { asked, words }: { asked: Asked<unknown>; words: string } = $props();
</script>

<Sheet>
  {#if asked.error && asked.current}
    <p class="trouble" role="alert">{asked.error}</p>
    <Actions><Button onclick={() => asked.again()}>Try again</Button></Actions>
  {:else}
    <p role="status">{words}</p>
  {/if}
</Sheet>
