<!-- @component Why a button's request was not carried out, if it was not. -->
<script lang="ts">
  import type { Attempt } from "../../api/attempt.svelte";

  const { attempt }: { attempt: Attempt } = $props();
</script>

{#if attempt.failure}
  <p role="alert" {@attach (words) => words.scrollIntoView({ block: "nearest" })}>
    {attempt.failure.message}
  </p>
{/if}

<style>
  p {
    color: #8f2416;
    font-weight: 700;
    overflow-wrap: anywhere;
  }
</style>
