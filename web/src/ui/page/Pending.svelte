<!-- @component What stands in for an answer: a few words while it comes, or why it did not. -->
<script lang="ts">
  import type { Query } from "../../api/query.svelte";
  import Sheet from "./Sheet.svelte";
  import Trouble from "./Trouble.svelte";

  const { query, words }: { query: Query<unknown>; words: string } = $props();
</script>

<Sheet>
  {#if query.error}<Trouble {query} />{:else}<p role="status">{words}</p>{/if}
</Sheet>
