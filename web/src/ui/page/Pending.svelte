<!-- @component What stands in for an answer: a few words while it comes, or why it did not. -->
<script lang="ts">
  import type { Query } from "../../api/query.svelte";
  import Button from "../controls/Button.svelte";
  import Actions from "./Actions.svelte";
  import Sheet from "./Sheet.svelte";

  const { query, words }: { query: Query<unknown>; words: string } = $props();
</script>

<Sheet>
  {#if query.error && query.current}
    <p class="trouble" role="alert">{query.error}</p>
    <Actions><Button onclick={() => query.refetch()}>Try again</Button></Actions>
  {:else}
    <p role="status">{words}</p>
  {/if}
</Sheet>
