<!-- @component Why a query has no answer, if it has failed, with a way to ask again. -->
<script lang="ts">
  import type { Query } from "../../api/query.svelte";
  import Button from "../controls/Button.svelte";
  import Actions from "./Actions.svelte";

  const { query }: { query: Query<unknown> } = $props();
</script>

{#if query.error}
  <p class="trouble" role="alert">{query.error}</p>
  <Actions><Button onclick={() => query.refetch()}>Try again</Button></Actions>
{/if}
